package dev.sheaf.processor.model;

import java.util.Locale;

/** Splits Java names into words. */
public final class Words {
    private Words() {}

    /** The name with a capital first, to follow a verb. */
    public static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** {@code tokenIds} as {@code token_ids}, {@code imageURLList} as {@code image_url_list}. */
    public static String snakeCase(String name) {
        return name.replaceAll("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
                .toLowerCase(Locale.ROOT);
    }
}

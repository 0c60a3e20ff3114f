package dev.sheaf.processor.model;

import java.util.Locale;
import java.util.regex.Pattern;

/** Splits Java names into words. */
public final class Words {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private Words() {}

    /** The name with a capital first, to follow a verb. */
    public static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** {@code tokenIds} as {@code token_ids}, {@code imageURLList} as {@code image_url_list}. */
    public static String snakeCase(String name) {
        return BETWEEN_WORDS.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
    }
}

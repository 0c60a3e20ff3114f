package dev.sheaf.internal.folder;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.io.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;

/** Reads the JSON in metadata and side files. Stateless. */
public final class Json {
    /** What an absent value is. Every path below it is absent too. */
    public static final JsonNode NOTHING = MissingNode.getInstance();

    private static final int LARGEST_FILE = 64 << 20;

    /** Two bytes of JSON can be a value that takes a hundred on the heap. */
    private static final int MOST_VALUES = Limits.HEAP_BYTES / 128;

    private Json() {}

    /** Jackson takes a while to start, and most files have no JSON. */
    private static final class Parser {
        // Python writes NaN and Infinity as bare words.
        static final JsonMapper MAPPER = JsonMapper.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
    }

    /** The value, or {@link #NOTHING} if the text is not JSON or has too many values. */
    public static JsonNode parseOrNothing(String text) {
        return values(text.length(), text::charAt) > MOST_VALUES ? NOTHING : parse(text);
    }

    /** As {@link #parseOrNothing}, but too many values are refused, in the name of the file that has the text. */
    static JsonNode parseOrRefuse(String file, String text) {
        checkValues(file, text.length(), text::charAt);
        return parse(text);
    }

    private static void checkValues(String file, int length, IntUnaryOperator text) {
        int values = values(length, text);
        if (values > MOST_VALUES) {
            throw Limits.exceeded(file, "values in its JSON (it grows with -Xmx)", values, MOST_VALUES);
        }
    }

    /** At least as many as a text has, apart from the outermost. */
    private static int values(int length, IntUnaryOperator text) {
        int values = 0;
        for (int at = 0; at < length; at++) {
            int mark = text.applyAsInt(at);
            values += mark == ',' || mark == '[' || mark == '{' ? 1 : 0;
        }
        return values;
    }

    private static JsonNode parse(String text) {
        try {
            return text.isEmpty() ? NOTHING : Parser.MAPPER.readTree(text);
        } catch (JacksonException e) {
            return NOTHING;
        }
    }

    /** A file's value, or {@link #NOTHING} if there is no such file. */
    static JsonNode read(Path file) {
        if (!Files.isRegularFile(file)) {
            return NOTHING;
        }
        try {
            long size = Files.size(file);
            if (size > LARGEST_FILE) {
                throw new LimitException(Text.printable(file.toString()) + ": a JSON file has at most " + LARGEST_FILE
                        + " bytes, but this one has " + size);
            }
            byte[] text = Files.readAllBytes(file);
            checkValues(file.toString(), text.length, at -> text[at]);
            JsonNode value = Parser.MAPPER.readTree(text);
            if (value.isMissingNode()) {
                throw new BadFileException(file.toString(), "expected JSON, found an empty file");
            }
            return value;
        } catch (JacksonException e) {
            throw new BadFileException(
                    file.toString(), "it is not valid JSON: " + Text.printable(e.getOriginalMessage()), e);
        } catch (IOException e) {
            throw new StorageException(file.toString(), "cannot read it: " + Text.printable(e.toString()), e);
        }
    }
}

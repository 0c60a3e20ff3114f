package dev.sheaf.processor.read;

import dev.sheaf.processor.model.Value;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The {@code Nullable} type annotations on the fields of a compiled record. Gradle's incremental build can pass a record
 * as a class file, from which javac 17 shows none, and the schema must be that of a clean build.
 */
final class ClassFileNulls {
    static final ClassFileNulls NONE = new ClassFileNulls();

    /** In a path, the step into an array's elements. A digit is the step into that type argument. */
    private static final String ELEMENTS = "[";

    private record Use(String field, String path, String annotation) {}

    private final List<Use> uses = new ArrayList<>();

    private ClassFileNulls() {}

    /** Reads a class file up to the end of its fields. */
    static ClassFileNulls read(InputStream file) throws IOException {
        ClassFileNulls nulls = new ClassFileNulls();
        DataInputStream in = new DataInputStream(file);
        in.skipNBytes(8);
        String[] texts = constantTexts(in);
        in.skipNBytes(6);
        in.skipNBytes(2L * in.readUnsignedShort());
        for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
            in.skipNBytes(2);
            String field = texts[in.readUnsignedShort()];
            in.skipNBytes(2);
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                String attribute = texts[in.readUnsignedShort()];
                int length = in.readInt();
                if (attribute.endsWith("TypeAnnotations")) {
                    nulls.readUses(field, in, texts);
                } else {
                    in.skipNBytes(length);
                }
            }
        }
        return nulls;
    }

    private static String[] constantTexts(DataInputStream in) throws IOException {
        String[] texts = new String[in.readUnsignedShort()];
        int index = 1;
        while (index < texts.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[index] = in.readUTF();
                case 5, 6 -> in.skipNBytes(8);
                case 15 -> in.skipNBytes(3);
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                default -> in.skipNBytes(4);
            }
            // A long or a double takes two places.
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
        return texts;
    }

    private void readUses(String field, DataInputStream in, String[] texts) throws IOException {
        for (int annotations = in.readUnsignedShort(); annotations > 0; annotations--) {
            in.skipNBytes(1);
            StringBuilder path = new StringBuilder();
            for (int steps = in.readUnsignedByte(); steps > 0; steps--) {
                boolean intoArray = in.readUnsignedByte() == 0;
                int argument = in.readUnsignedByte();
                path.append(intoArray ? ELEMENTS : Integer.toString(argument));
            }
            String descriptor = texts[in.readUnsignedShort()];
            String name = descriptor.substring(1, descriptor.length() - 1).replaceAll("[/$]", ".");
            if (name.equals("Nullable") || name.endsWith(".Nullable")) {
                uses.add(new Use(field, path.toString(), name));
            }
            skipValues(in, true);
        }
    }

    private static void skipValues(DataInputStream in, boolean named) throws IOException {
        for (int values = in.readUnsignedShort(); values > 0; values--) {
            in.skipNBytes(named ? 2 : 0);
            int tag = in.readUnsignedByte();
            in.skipNBytes(tag == 'e' ? 4 : tag == '[' ? 0 : 2);
            if (tag == '@' || tag == '[') {
                skipValues(in, tag == '@');
            }
        }
    }

    /**
     * A component's value with its nulls put back.
     *
     * @param declared annotations that count for the whole component, though Java also puts them on an array's elements
     */
    Value restore(String component, Value value, Set<String> declared) {
        Set<String> paths = uses.stream()
                .filter(use -> use.field().equals(component))
                .filter(use ->
                        !(declared.contains(use.annotation()) && use.path().matches("\\[+")))
                .map(Use::path)
                .collect(Collectors.toSet());
        return restore(value, "", paths);
    }

    private static Value restore(Value value, String path, Set<String> nullable) {
        Value present = value instanceof Value.OrNull known ? known.value() : value;
        if (present instanceof Value.ArrayOf array) {
            present = new Value.ArrayOf(restore(array.element(), path + ELEMENTS, nullable));
        } else if (present instanceof Value.ListOf list) {
            present = new Value.ListOf(restore(list.element(), path + "0", nullable));
        } else if (present instanceof Value.OptionalOf optional) {
            present = new Value.OptionalOf(restore(optional.value(), path + "0", nullable));
        } else if (present instanceof Value.MapOf map) {
            present = new Value.MapOf(
                    restore(map.key(), path + "0", nullable), restore(map.value(), path + "1", nullable));
        }
        return value instanceof Value.OrNull || nullable.contains(path) ? new Value.OrNull(present) : present;
    }
}

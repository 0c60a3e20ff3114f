package dev.sheaf.internal.ipc;

import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.io.Limits;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.arrow.flatbuf.Decimal;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.Timestamp;
import org.apache.arrow.flatbuf.Type;
import org.apache.arrow.flatbuf.Union;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Turns a schema's flatbuffer into Arrow's model. Arrow's own conversion trusts the buffer, in which a field may
 * contain itself or be shared without end; it also runs registered extension types and rejects binary metadata.
 */
public final class SchemaReader {
    /** What a pair of metadata costs beyond its text. */
    private static final int PAIR_BYTES = 128;

    private static final int MOST_UNION_TYPES = 128;

    private final String file;
    private int fields;
    private long textBytes;

    private SchemaReader(String file) {
        this.file = file;
    }

    /** The schema in a message's metadata, which comes with no prefix. */
    public static Schema fromMessage(String file, ByteBuffer metadata) {
        return Framing.parse(file, "its schema", () -> {
            org.apache.arrow.flatbuf.Message message = org.apache.arrow.flatbuf.Message.getRootAsMessage(metadata);
            Message.checkVersion(file, message.version());
            if (message.headerType() != MessageHeader.Schema) {
                throw Framing.damaged(file, "expected a schema, found a message of type " + message.headerType());
            }
            return read(file, (org.apache.arrow.flatbuf.Schema) message.header(new org.apache.arrow.flatbuf.Schema()));
        });
    }

    static Schema read(String file, org.apache.arrow.flatbuf.@Nullable Schema schema) {
        if (schema == null) {
            throw Framing.damaged(file, "it has no schema");
        }
        if (schema.endianness() != Endianness.Little) {
            throw new UnsupportedException(Text.printable(file)
                    + ": big-endian data is not supported; read it with pyarrow and save it again, which converts it");
        }
        SchemaReader reader = new SchemaReader(file);
        return new Schema(
                reader.fields(schema.fieldsLength(), schema::fields, 1),
                reader.metadata(schema.customMetadataLength(), schema::customMetadata));
    }

    private List<Field> fields(int count, IntFunction<org.apache.arrow.flatbuf.Field> stored, int depth) {
        if (count < 0) {
            throw Framing.damaged(file, "its schema claims " + count + " fields");
        }
        List<Field> read = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (depth > Limits.DEPTH) {
                throw Limits.exceeded(file, "levels of nesting", depth, Limits.DEPTH);
            }
            if (++fields > Limits.FIELDS) {
                throw Limits.exceeded(file, "fields in a schema", fields, Limits.FIELDS);
            }
            org.apache.arrow.flatbuf.Field field = stored.apply(i);
            String name = text(field.nameAsByteBuffer());
            FieldType type = new FieldType(
                    field.nullable(),
                    type(field, name),
                    encoding(field.dictionary()),
                    metadata(field.customMetadataLength(), field::customMetadata));
            read.add(new Field(name, type, fields(field.childrenLength(), field::children, depth + 1)));
        }
        return read;
    }

    private ArrowType type(org.apache.arrow.flatbuf.Field field, String name) {
        byte kind = field.typeType();
        if (kind <= Type.NONE || kind > Type.LargeListView || field.type(new Union()) == null) {
            throw Framing.damaged(file, "the field " + Text.quote(name) + " has the unknown type " + kind);
        }
        if (kind == Type.Decimal) {
            // Arrow Java's parser does not know the widths 32 and 64 yet.
            Decimal decimal = (Decimal) field.type(new Decimal());
            return new ArrowType.Decimal(decimal.precision(), decimal.scale(), decimal.bitWidth());
        }
        if (kind == Type.Timestamp) {
            text(((Timestamp) field.type(new Timestamp())).timezoneAsByteBuffer());
        } else if (kind == Type.Union) {
            int count = ((Union) field.type(new Union())).typeIdsLength();
            if (count < 0 || count > MOST_UNION_TYPES) {
                throw Framing.damaged(file, "the union " + Text.quote(name) + " claims " + count + " types");
            }
        }
        return ArrowType.getTypeForField(field);
    }

    private static @Nullable DictionaryEncoding encoding(org.apache.arrow.flatbuf.@Nullable DictionaryEncoding stored) {
        if (stored == null) {
            return null;
        }
        org.apache.arrow.flatbuf.Int index = stored.indexType();
        return new DictionaryEncoding(
                stored.id(),
                stored.isOrdered(),
                index == null ? null : new ArrowType.Int(index.bitWidth(), index.isSigned()));
    }

    private Map<String, String> metadata(int count, IntFunction<KeyValue> stored) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            spend(PAIR_BYTES);
            KeyValue pair = stored.apply(i);
            pairs.put(text(pair.keyAsByteBuffer()), text(pair.valueAsByteBuffer()));
        }
        return pairs;
    }

    private String text(@Nullable ByteBuffer stored) {
        if (stored == null) {
            return "";
        }
        spend(stored.remaining());
        byte[] bytes = new byte[stored.remaining()];
        stored.get(bytes);
        String text = new String(bytes, StandardCharsets.UTF_8);
        // Metadata may be binary, such as a pickle. Then each char stands for a byte.
        boolean binary = text.indexOf('\ufffd') >= 0 && !Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8));
        return binary ? new String(bytes, StandardCharsets.ISO_8859_1) : text;
    }

    private void spend(int bytes) {
        textBytes += bytes;
        if (textBytes > Limits.METADATA_BYTES) {
            throw Limits.exceeded(file, "a schema's names and metadata in bytes", textBytes, Limits.METADATA_BYTES);
        }
    }
}

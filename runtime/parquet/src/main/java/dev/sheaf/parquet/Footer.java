package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;

/**
 * The metadata at the end of a file.
 *
 * @param start where it begins, which is where the pages end
 */
record Footer(FileMetaData metadata, long start) {
    /** "PAR1", little-endian. */
    static final int MAGIC = 0x31524150;

    /** "PARE", which marks an encrypted footer. */
    static final int ENCRYPTED_MAGIC = 0x45524150;

    static final String ARROW_SCHEMA = "ARROW:schema";
    static final int LARGEST = 256 << 20;

    static Footer read(Input input) {
        long end = input.size() - 8;
        if (end < 4) {
            throw Fault.damaged("the Parquet file is cut short: it has only " + input.size() + " bytes");
        }
        ByteBuffer tail = input.read(end, 8);
        if (Bytes.getInt(tail, 4) == ENCRYPTED_MAGIC) {
            throw encrypted();
        }
        if (Bytes.getInt(tail, 4) != MAGIC) {
            throw Fault.damaged("the Parquet file is cut short or was never finished: it does not end with PAR1");
        }
        long size = Integer.toUnsignedLong(Bytes.getInt(tail, 0));
        if (size > end - 4) {
            throw Fault.damaged("the Parquet footer claims " + size + " bytes in a file of " + input.size());
        }
        if (size > LARGEST) {
            throw Fault.limit("the Parquet footer has " + size + " bytes, and the limit is " + LARGEST);
        }
        ByteBuffer bytes = input.read(end - size, (int) size).duplicate();
        return new Footer(Thrift.read(new FileMetaData(), bytes, "the Parquet footer"), end - size);
    }

    static Fault encrypted() {
        return Fault.unsupported("encrypted Parquet is not supported; decrypt the file with the tool that wrote it");
    }

    /** The file's own key-value pairs, in a new map. */
    Map<String, String> keyValues() {
        Map<String, String> pairs = new LinkedHashMap<>();
        if (metadata.isSetKey_value_metadata()) {
            for (KeyValue pair : metadata.key_value_metadata) {
                pairs.put(pair.key, Objects.requireNonNullElse(pair.value, ""));
            }
        }
        return pairs;
    }
}

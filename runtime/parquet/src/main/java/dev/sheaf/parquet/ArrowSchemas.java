package dev.sheaf.parquet;

import dev.sheaf.internal.ipc.SchemaReader;
import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.Schema;

/** The footer's {@code ARROW:schema}: an Arrow IPC schema message in Base64. */
final class ArrowSchemas {
    private ArrowSchemas() {}

    static String encode(Schema schema) {
        return Base64.getEncoder().encodeToString(schema.serializeAsMessage());
    }

    static Schema decode(String text, String file) {
        ByteBuffer message;
        try {
            message = ByteBuffer.wrap(Base64.getDecoder().decode(text));
        } catch (IllegalArgumentException e) {
            throw Fault.damaged("its " + Footer.ARROW_SCHEMA + " is not Base64", e);
        }
        if (message.limit() < 8) {
            throw Fault.damaged("its " + Footer.ARROW_SCHEMA + " is cut short");
        }
        // Before Arrow 0.15, the length came with no marker ahead of it.
        int start = Bytes.getInt(message, 0) == MessageSerializer.IPC_CONTINUATION_TOKEN ? 8 : 4;
        return SchemaReader.fromMessage(file, Bytes.slice(message, start, message.limit() - start));
    }
}

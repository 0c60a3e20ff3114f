package dev.sheaf.spi;

import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;

/** An open file. It holds nothing that needs closing, and is safe in any thread. */
public interface Source {
    /** The fields, with their own and the file's metadata. */
    Schema schema();

    /** The file's rows, in order. */
    List<Part> parts();
}

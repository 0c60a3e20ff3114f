package dev.sheaf.internal.folder;

import dev.sheaf.spi.Part;
import dev.sheaf.spi.Source;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;

/** A file's parts under a schema that the folder has added to. */
record PlainSource(Schema schema, List<Part> parts) implements Source {}

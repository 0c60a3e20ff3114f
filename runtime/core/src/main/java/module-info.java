/** Columns, Arrow files, datasets and batches. */
// Sheaf's other modules are built after this one, and FlatBuffers and LZ4 have no descriptors.
@SuppressWarnings({"module", "requires-automatic"})
module dev.sheaf {
    requires transitive dev.sheaf.annotations;
    requires transitive org.apache.arrow.memory.core;
    requires transitive org.apache.arrow.vector;
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires com.github.luben.zstd_jni;
    requires flatbuffers.java;
    requires java.measure;
    requires org.apache.arrow.format;
    requires org.lz4.java;
    requires tech.units.indriya;

    exports dev.sheaf;
    exports dev.sheaf.bridge;
    exports dev.sheaf.column;
    exports dev.sheaf.errors;
    exports dev.sheaf.spi;
    exports dev.sheaf.type;

    // For generated code, which lives in users' modules.
    exports dev.sheaf.adapter;
    exports dev.sheaf.memory;
    exports dev.sheaf.support;

    // For Sheaf's own modules.
    exports dev.sheaf.internal.bind to
            dev.sheaf.onnx;
    exports dev.sheaf.internal.io to
            dev.sheaf.parquet;
    exports dev.sheaf.internal.ipc to
            dev.sheaf.parquet;

    uses dev.sheaf.spi.Format;

    provides dev.sheaf.spi.Format with
            dev.sheaf.internal.ipc.IpcFormat;
}

/** Parquet, as a format that the runtime finds by itself. */
// Parquet's structures and three of the codecs have no descriptors.
@SuppressWarnings("requires-automatic")
module dev.sheaf.parquet {
    requires com.github.luben.zstd_jni;
    requires dec;
    requires dev.sheaf;
    requires org.lz4.java;
    requires org.xerial.snappy;
    requires parquet.format.structures;

    provides dev.sheaf.spi.Format with
            dev.sheaf.parquet.ParquetFormat;
}

package dev.sheaf.processor.model;

/** The constants of {@code dev.sheaf.annotations.DType}, which is not on the processor's path. */
public enum Dtype {
    BOOL(1),
    INT8(1),
    INT16(2),
    INT32(4),
    INT64(8),
    UINT8(1),
    UINT16(2),
    UINT32(4),
    UINT64(8),
    FLOAT16(2),
    FLOAT32(4),
    FLOAT64(8);

    private final int bytes;

    Dtype(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }

    public boolean isUnsigned() {
        return name().startsWith("U");
    }
}

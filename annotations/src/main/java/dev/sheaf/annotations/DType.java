package dev.sheaf.annotations;

/**
 * The type of a tensor's elements, in a file and in a buffer. An immutable value, safe in any thread.
 *
 * <p>An unsigned type is held in the Java type of the same width, bit for bit: the {@code byte} -1 is the {@code UINT8}
 * 255. {@code FLOAT16} is held in {@code float}.
 */
public enum DType {
    /** One byte in a buffer, 0 or 1. */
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

    DType(int bytes) {
        this.bytes = bytes;
    }

    /** The size of one element in a buffer. */
    public int bytes() {
        return bytes;
    }

    /** Whether this is one of the three floating-point types. */
    public boolean isFloating() {
        return this == FLOAT16 || this == FLOAT32 || this == FLOAT64;
    }

    /** Whether this is one of the four unsigned integer types. */
    public boolean isUnsigned() {
        return this == UINT8 || this == UINT16 || this == UINT32 || this == UINT64;
    }
}

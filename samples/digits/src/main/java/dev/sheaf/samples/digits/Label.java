package dev.sheaf.samples.digits;

/** Which digit an image shows. */
public enum Label {
    ZERO,
    ONE,
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE
}

package dev.sheaf.tests.reading;

enum Level {
    LOW,
    MEDIUM,
    HIGH
}

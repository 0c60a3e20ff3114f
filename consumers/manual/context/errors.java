// with consumers/manual/Digits.java
class Context extends Digits {
    final RecordWriter<Digit, DigitBatch> writer = DigitArrow.writer(path);
}

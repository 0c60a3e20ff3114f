// with consumers/manual/Digits.java
class Context extends Digits {
    final List<Digit> digits = records;
}

enum Label {
    NO,
    YES
}

class Context {
    final Path path = Path.of(UUID.randomUUID() + ".arrows");
    final Path saved = Path.of("checkpoint.txt");
    final int rank = 0;
    final int worldSize = 2;
    final int epochs = 2;
    final int epoch = 0;
    final Dataset<Sentence, SentenceBatch> data;

    Context() throws Exception {
        SentenceArrow.write(path, Collections.nCopies(200, new Sentence(1, new int[] {2, 3}, Label.YES)));
        data = SentenceArrow.open(path);
        System.setIn(Files.newInputStream(path));
    }

    void train(Column<?>... inputs) {
        assert inputs[0].size() > 0;
    }
}

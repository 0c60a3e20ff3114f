package manual;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

enum Label {
    ZERO,
    ONE
}

record Digit(@Tensor(shape = {8, 8}) float[][] image, @Ragged int[] ink, @Categorical Label label) {}

/** What several pages take as given. */
class Digits {
    final Digit digit = new Digit(new float[8][8], new int[] {1}, Label.ONE);
    final List<Digit> records = Collections.nCopies(100, digit);
    final Path path = Path.of(UUID.randomUUID() + ".arrow");
}

package golden;

import dev.sheaf.annotations.*;

public record Digit(@Tensor(shape = {8, 8}) float[][] image, @Ragged int[] ink, @Categorical Label label) {
    public enum Label { ZERO, ONE, TWO }
}

package example;

import dev.sheaf.annotations.Tensor;

public record Edited(@Tensor(shape = {8, 8}) float[][] image) {}

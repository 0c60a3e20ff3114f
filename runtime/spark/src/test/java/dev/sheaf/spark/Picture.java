package dev.sheaf.spark;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Tensor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A small record with a tensor and a category. */
record Picture(
        long id,

        @Tensor(
                shape = {2, 3},
                axes = {"h", "w"})
        float[][] image,

        @Categorical(ordered = true) Size size) {
    /** Not in the order of the alphabet, nor of first use; one is never used. */
    enum Size {
        SMALL,
        UNUSED,
        LARGE
    }

    static Picture of(long id) {
        return new Picture(id, new float[][] {{(float) id, 1, 2}, {3, 4, 5}}, id % 3 == 0 ? Size.LARGE : Size.SMALL);
    }

    static List<Picture> range(int from, int to) {
        return IntStream.range(from, to).mapToObj(Picture::of).toList();
    }

    static List<Picture> in(Path path) {
        try (var data = PictureArrow.open(path)) {
            return data.stream().toList();
        }
    }
}

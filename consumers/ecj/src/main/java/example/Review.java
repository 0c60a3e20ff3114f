package example;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public record Review(
        @Nullable String title,
        @Categorical(values = {"bad", "good"}, ordered = true) String verdict,
        @Ragged List<@Nullable Integer> tokens,
        @Tensor(shape = {2, 3}, order = Order.COLUMN_MAJOR) float @Nullable [][] embedding,
        @Unit("s") double readingTime,
        Map<String, Author> authors) {

    public enum Role { WRITER, EDITOR }

    public record Author(long id, Role role) {}
}

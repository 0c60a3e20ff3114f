package golden;

import dev.sheaf.annotations.*;
import java.util.List;

@ArrowRecord
public record Click(Counts counts, Ids ids, boolean clicked) {
    record Counts(Float views, @ArrowColumn(missing = "NaN") float dwell) {}

    record Ids(@Ragged long[] pages, List<Long> ads) {}
}

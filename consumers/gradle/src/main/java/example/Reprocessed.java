package example;

import com.google.auto.service.AutoService;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.Ragged;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An incremental build passes it as a class file, in which javac 17 sees no {@code @Nullable}. */
@AutoService(Cloneable.class)
public record Reprocessed(
        @ArrowColumn(optional = true) @Nullable String text,
        @Ragged int[] @Nullable [] rows,
        Optional<Map<String, @Nullable List<@Nullable Long>>> counts,
        List<String> neverNull)
        implements Cloneable {

    public static final long WIDE_CONSTANT = 1L << 40;
}

package example.library;

import dev.sheaf.annotations.ArrowColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** On javac 17, the app's compiler cannot see these {@code @Nullable}s in the class file. They must hold all the same. */
public record Place(@ArrowColumn(name = "city_name") @Nullable String city, List<@Nullable String> streets) {}

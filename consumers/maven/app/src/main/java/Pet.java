import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import example.generator.Generate;
import example.library.Place;
import example.made.Sizes;
import example.made.Species;
import example.made.Stamp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In the default package, with types and constants from another processor and a record from another jar. */
@Generate
record Pet(
        @Nullable Species species,
        List<Stamp> stamps,
        @Unit(Sizes.UNIT) float weight,
        @Tensor(shape = Sizes.WIDTH) float @Nullable [] color,
        Place home) {}

package example.trips;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Unit;
import java.time.Instant;

public record Trip(@Categorical String vendor, Instant start, @Unit("km") double distance) {}

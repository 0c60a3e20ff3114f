package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** A date and time with its zone or offset. */
public record ZonedAdapter() implements Adapter<ZonedDateTime> {
    private static final Adapter<Instant> INSTANT = TimeAdapter.instant(TimeType.of(TimeType.Kind.INSTANT));

    @Override
    public Type type() {
        return PlainType.ZONED;
    }

    @Override
    public void write(@Nullable ZonedDateTime value, DataBuilder out) {
        ZonedDateTime time = Adapter.require(value);
        StructBuilder parts = (StructBuilder) out;
        INSTANT.write(time.toInstant(), parts.child(0));
        TextAdapter.PLAIN.write(time.getZone().getId(), parts.child(1));
        parts.endRow();
    }

    @Override
    public ZonedDateTime read(Data in, int row) {
        StructData parts = (StructData) in;
        String zone = TextAdapter.PLAIN.read(parts.child(1), row);
        try {
            return INSTANT.read(parts.child(0), row).atZone(ZoneId.of(zone));
        } catch (DateTimeException e) {
            throw new BadValueException("expected a time in a known zone, found the zone " + Text.quote(zone), e);
        }
    }
}

package golden;

import dev.sheaf.annotations.*;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

@ArrowRecord(naming = ArrowRecord.Naming.SNAKE_CASE)
public record Sale(
        UUID saleId,
        Instant placedAt,
        Optional<LocalDate> shippedOn,
        @Decimal(precision = 9, scale = 2) BigDecimal total,
        @Categorical(values = {"S", "M", "L"}, ordered = true) String size,
        @Categorical @ArrowColumn(missing = "N/A") String shop,
        @Categorical(values = {"web", "app"}) @ArrowColumn(missing = "-1", optional = true) int channel,
        @ArrowColumn(name = "text") @Nullable String note,
        byte[] receipt,
        Map<String, List<@Nullable Integer>> counts,
        @Nullable List<Digit> postcode) {}

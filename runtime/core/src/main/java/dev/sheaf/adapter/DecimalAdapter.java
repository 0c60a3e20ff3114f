package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A decimal that fits its precision and scale exactly. */
public record DecimalAdapter(DecimalType type) implements Adapter<BigDecimal> {
    @Override
    public void write(@Nullable BigDecimal value, DataBuilder out) {
        byte[] bigEndian = unscaled(Adapter.require(value)).toByteArray();
        FlatBuilder flat = (FlatBuilder) out;
        int at = flat.claim(1);
        for (int i = 0; i < type.width(); i++) {
            byte sign = (byte) (bigEndian[0] >> 7);
            flat.buffer().put(at + i, i < bigEndian.length ? bigEndian[bigEndian.length - 1 - i] : sign);
        }
        flat.advance(1);
    }

    private BigInteger unscaled(BigDecimal value) {
        if (value.signum() == 0) {
            return BigInteger.ZERO;
        }
        // Digits are counted first, since rescaling 1E+999999999 would take for ever.
        BigDecimal least = value.scale() > type.scale() ? value.stripTrailingZeros() : value;
        long wholeDigits = (long) least.precision() - least.scale();
        if (least.scale() > type.scale() || wholeDigits > (long) type.precision() - type.scale()) {
            throw new BadValueException("expected a value that " + type + " holds exactly, found "
                    + Text.quote(value.toString()) + "; round it with setScale, or widen @Decimal");
        }
        return least.setScale(type.scale(), RoundingMode.UNNECESSARY).unscaledValue();
    }

    @Override
    public BigDecimal read(Data in, int row) {
        byte[] bigEndian = new byte[type.width()];
        for (int i = 0; i < bigEndian.length; i++) {
            bigEndian[i] = ((FlatData) in).values().get((row + 1) * bigEndian.length - 1 - i);
        }
        return new BigDecimal(new BigInteger(bigEndian), type.scale());
    }
}

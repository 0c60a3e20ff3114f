package golden;

import dev.sheaf.annotations.*;
import dev.sheaf.column.FloatTensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ArrowRecord(order = Order.COLUMN_MAJOR)
public record Scan(
        @Tensor(shape = {2, 3, 4}, axes = {"x", "y", "z"}, dtype = DType.FLOAT16) float[][][] volume,
        @Tensor(shape = {2, 3}, order = Order.ROW_MAJOR, dtype = DType.UINT8) byte @Nullable [] flat,
        @Tensor(shape = {3, Tensor.ANY}) @Unit("mm") double[][] points,
        @Tensor(shape = {Tensor.ANY, Tensor.ANY}) FloatTensor slice,
        @Ragged @Tensor(shape = {2, 2}) List<int[][]> corners) {}

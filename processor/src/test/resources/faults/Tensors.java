package p;

import dev.sheaf.annotations.*;
import dev.sheaf.column.FloatTensor;
import java.util.List;

record Tensors(
        @Tensor(shape = {2, 3}) float[][] sound,
        @Tensor(shape = {2, 3, 4}) float[][] shallow,
        //! [sheaf:tensor-rank] Tensors.shallow: the shape has rank 3, but float[][] has depth 2. Use float[][][] or a flat float[], or change the shape.
        @Tensor(shape = 6) int[][] deep,
        //! [sheaf:tensor-rank] Tensors.deep: the shape has rank 1, but int[][] has depth 2. Use int[], or change the shape.
        @Ragged @Tensor(shape = {2, 3, 4}) List<float[][]> shallowInList,
        //! [sheaf:tensor-rank] Tensors.shallowInList: the shape has rank 3, but float[][] has depth 2. Use float[][][] or a flat float[], or change the shape.
        @Tensor(shape = {}) float[] noAxes,
        //! [sheaf:shape-empty] Tensors.noAxes: the shape has no axes. Give the length of each axis, or use a plain number with no @Tensor.
        @Tensor(shape = {2, 0, -3}) float[] badAxes,
        //! [sheaf:shape-axis] Tensors.badAxes: axis 1 has length 0. Use a length of 1 or more, or Tensor.ANY for an axis that varies.
        //! [sheaf:shape-axis] Tensors.badAxes: axis 2 has length -3. Use a length of 1 or more, or Tensor.ANY for an axis that varies.
        @Tensor(shape = {65536, 65536, 65536, 65536}) byte[] wrapsToZero,
        //! [sheaf:shape-overflow] Tensors.wrapsToZero: one tensor needs 18446744073709551616 bytes, and a column of a batch holds at most 2 GiB. Split it into rows.
        @Tensor(shape = {Tensor.ANY, 1 << 28}) double[][] tooManyBytes,
        //! [sheaf:shape-overflow] Tensors.tooManyBytes: one tensor needs 2147483648 bytes, and a column of a batch holds at most 2 GiB. Split it into rows.
        @Tensor(shape = {Tensor.ANY, Tensor.ANY}) long[] flat,
        //! [sheaf:flat-varying] Tensors.flat: the length of a flat array cannot give 2 varying axes. Use a nested array or a tensor value such as LongTensor.
        @Tensor(shape = {2, 3}, axes = "h") float[][] fewNames,
        //! [sheaf:axes-count] Tensors.fewNames: the shape has rank 2, but the number of axis names is 1. Name every axis, or none.
        @Tensor(shape = {2, 3, 4}, axes = {"h", "h", ""}) float[] badNames,
        //! [sheaf:axes-name] Tensors.badNames: the axis name "h" is repeated. Give each axis a name of its own.
        //! [sheaf:axes-name] Tensors.badNames: the axis name "" is empty. Give each axis a name of its own.
        @Tensor(shape = 2, dtype = DType.UINT8) int[] narrow,
        //! [sheaf:dtype] Tensors.narrow: dtype UINT8 does not suit int. Use INT32 or UINT32, or hold the values in byte.
        @Tensor(shape = 2, dtype = DType.FLOAT16) double[] half,
        //! [sheaf:dtype] Tensors.half: dtype FLOAT16 does not suit double. Use FLOAT64, or hold the values in float.
        @Tensor(shape = 2, dtype = {DType.INT8, DType.UINT8}) byte[] twoDtypes,
        //! [sheaf:conflict] Tensors.twoDtypes: dtype INT8 conflicts with dtype UINT8. Remove one of them.
        @Ragged(dtype = DType.INT8) @Tensor(shape = 2, dtype = DType.UINT8) byte[][] rivalDtypes,
        //! [sheaf:conflict] Tensors.rivalDtypes: dtype UINT8 conflicts with dtype INT8. Remove one of them.
        @Ragged(dtype = DType.UINT8) List<String> wordsAsBytes,
        //! [sheaf:dtype] Tensors.wordsAsBytes: dtype UINT8 does not suit String. Use dtype on numbers only.
        @Tensor(shape = 2) Float[] boxes,
        //! [sheaf:tensor-type] Tensors.boxes: @Tensor cannot stand on Float[]. Use an array of primitives, such as float[], or @Ragged in its place.
        @Tensor(shape = 2) String[] strings,
        //! [sheaf:tensor-type] Tensors.strings: @Tensor cannot stand on String[]. Use an array of primitives, such as float[], or @Ragged in its place.
        @Tensor(shape = 2) List<Float> list,
        //! [sheaf:tensor-type] Tensors.list: @Tensor cannot stand on List<Float>. Use an array of primitives, such as float[], or @Ragged in its place.
        @Tensor(shape = 2) float scalar,
        //! [sheaf:tensor-type] Tensors.scalar: @Tensor cannot stand on float. Use an array of primitives, such as float[], or a tensor value; other lists take @Ragged.
        @Tensor(shape = 2) List<float[]> notRagged,
        //! [sheaf:tensor-type] Tensors.notRagged: @Tensor cannot stand on List<float[]>. Use @Ragged as well, for a list of tensors.
        FloatTensor noShape,
        //! [sheaf:tensor-undeclared] Tensors.noShape: FloatTensor does not say its shape. Add @Tensor(shape = ...), with Tensor.ANY for an axis that varies.
        @Ragged @Tensor(shape = 2) float[] oneTensor,
        //! [sheaf:ragged-type] Tensors.oneTensor: @Ragged needs a list, and float[] is one tensor. Use a List of tensors, or remove @Ragged.
        @Ragged int notAList,
        //! [sheaf:ragged-type] Tensors.notAList: @Ragged needs a list, and int is not one. Use an array or a List, or remove @Ragged.
        @Tensor(shape = 2) @Categorical int[] both) {}
        //! [sheaf:conflict] Tensors.both: @Tensor conflicts with @Categorical. Remove one of them.

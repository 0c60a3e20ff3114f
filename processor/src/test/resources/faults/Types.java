package p;

import dev.sheaf.annotations.*;
import java.util.*;

@ArrowRecord
@SuppressWarnings("rawtypes")
record Types(
        float[] bare,
        //! [sheaf:bare-array] Types.bare: float[] does not say whether its length is fixed. Add @Tensor(shape = ...) for a fixed shape, or @Ragged for a length that varies.
        byte[][] blobs,
        //! [sheaf:bare-array] Types.blobs: byte[][] does not say whether its length is fixed. Add @Tensor(shape = ...) for a fixed shape, or @Ragged for a length that varies.
        List<int[]> bareInList,
        //! [sheaf:bare-array] Types.bareInList: int[] does not say whether its length is fixed. Add @Tensor(shape = ...) for a fixed shape, or @Ragged for a length that varies.
        Object anything,
        //! [sheaf:unsupported-type] Types.anything: Object cannot be stored. Use a primitive, String, byte[], UUID, java.time value, enum, record, List, Map or Optional.
        Set<String> set,
        //! [sheaf:unsupported-type] Types.set: Set<String> cannot be stored. Use List.
        HashMap<String, String> hashMap,
        //! [sheaf:unsupported-type] Types.hashMap: HashMap<String, String> cannot be stored. Use Map.
        Date date,
        //! [sheaf:unsupported-type] Types.date: Date cannot be stored. Use Instant.
        List raw,
        //! [sheaf:raw-type] Types.raw: List is a raw type. Give it type arguments.
        Map<String, Optional> rawInside,
        //! [sheaf:raw-type] Types.rawInside: Optional is a raw type. Give it type arguments.
        List<? extends Number> wildcard,
        //! [sheaf:wildcard-type] Types.wildcard: the wildcard ? extends Number does not say what to read back. Name the type itself.
        Map<byte[], String> arrayKey,
        //! [sheaf:map-key] Types.arrayKey: a map's key cannot be an array. Use a key that is never null and is compared by value, such as String.
        @Decimal(precision = 5, scale = 2) Map<java.math.BigDecimal, java.math.BigDecimal> decimalKey,
        //! [sheaf:map-key] Types.decimalKey: a map's key cannot be BigDecimal. Use a key that is never null and is compared by value, such as String.
        Map<Optional<String>, String> nullKey) {}
        //! [sheaf:map-key] Types.nullKey: a map's key cannot be null. Use a key that is never null and is compared by value, such as String.

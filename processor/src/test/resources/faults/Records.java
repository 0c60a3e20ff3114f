package p;

import dev.sheaf.annotations.*;
import java.util.*;

class Records {
    @Ragged int[] field;
    //! [sheaf:outside-record] Records.field: @Ragged stands outside a record's header. Put it on a component of a record.

    void method(@Unit("m") float parameter) {}
    //! [sheaf:outside-record] Records.method.parameter: @Unit stands outside a record's header. Put it on a component of a record.

    record OnAccessor(@Unit("m") float x) {
        @Unit("cm") public float x() {
        //! [sheaf:outside-record] Records.OnAccessor.x: @Unit stands outside a record's header. Put it on a component of a record.
            return x;
        }
    }

    @ArrowRecord
    static class NotOne {}
    //! [sheaf:not-a-record] Records.NotOne: @ArrowRecord stands on a type that is not a record. Declare the type as a record.

    @ArrowRecord
    record Empty() {}
    //! [sheaf:empty-record] Records.Empty: the record has no components, so there is nothing to store. Add a component.

    @ArrowRecord
    record Generic<T>(T value, List<T> values) {}
    //! [sheaf:generic-type] Records.Generic: Generic has type parameters, so its columns have no fixed type. Use a record with concrete types.

    @ArrowRecord
    private record Hidden(int x) {}
    //! [sheaf:private-type] Records.Hidden: generated code in the record's package cannot see Records.Hidden. Make it package-private or public, with any type around it.

    private enum Secret { A }

    private record Private(int x) {}

    record Pair<A>(A first) {}

    @ArrowRecord
    record User(
            Secret secret,
            //! [sheaf:private-type] Records.User.secret: generated code in the record's package cannot see Records.Secret. Make it package-private or public, with any type around it.
            Private inner,
            //! [sheaf:private-type] Records.User.inner: generated code in the record's package cannot see Records.Private. Make it package-private or public, with any type around it.
            Pair<String> pair,
            //! [sheaf:generic-type] Records.User.pair: Records.Pair has type parameters, so its columns have no fixed type. Use a record with concrete types.
            Unmarked unmarked) {}
            //! [sheaf:unmarked-record] Records.User.unmarked: the record Unmarked has no Sheaf annotation, so no code is generated for it. Add @ArrowRecord to it.

    @ArrowRecord
    record Tree(
            List<Tree> children) {}
            //! [sheaf:recursive-type] Records.Tree.children: Records.Tree contains itself, and an Arrow schema cannot. Store the nodes in a list, and refer to them by their index.

    @ArrowRecord
    record Hen(Optional<Egg> egg) {}

    record Egg(
            Map<String, Hen> hens) {}
            //! [sheaf:recursive-type] Records.Egg.hens: Records.Hen contains itself, and an Arrow schema cannot. Store the nodes in a list, and refer to them by their index.

    // Only the faulty record is reported, however many others hold it.
    @ArrowRecord
    record First(Faulty faulty) {}

    @ArrowRecord
    record Second(Faulty faulty, First first) {}

    record Faulty(
            int[] bare) {}
            //! [sheaf:bare-array] Records.Faulty.bare: int[] does not say whether its length is fixed. Add @Tensor(shape = ...) for a fixed shape, or @Ragged for a length that varies.

    @ArrowRecord
    record Twin(int x) {}
}

record Unmarked(int x) {}

@ArrowRecord
record Records_Twin(int x) {}
//! [sheaf:name-clash] Records_Twin: the name of the generated class Records_TwinArrow is taken by the code generated for Records.Twin. Rename one of the two.

@ArrowRecord
record Digit(int x) {}
//! [sheaf:name-clash] Digit: the name of the generated class DigitBatch is taken by a type in the same package. Rename one of the two.

class DigitBatch {}

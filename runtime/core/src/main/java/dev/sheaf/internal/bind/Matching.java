package dev.sheaf.internal.bind;

import dev.sheaf.errors.Text;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.Collections;
import java.util.List;

/** Pairs a record's members with a stored struct's fields, by name. A field goes to one member at most. */
final class Matching {
    /** The field of an optional member that the file lacks. */
    static final int ABSENT = -1;

    private final List<Member> members;
    private final List<Stored> fields;
    private final List<String> fieldNames;
    private final Names inFile;
    private final Names inRecord;

    Matching(StructType wanted, Stored stored) {
        members = wanted.members();
        fields = stored.children();
        fieldNames = fields.stream().map(Stored::name).toList();
        inFile = new Names(fieldNames);
        inRecord = new Names(members.stream().map(Member::column).toList());
    }

    /**
     * The index of a member's field, or {@link #ABSENT}.
     *
     * @throws Mismatch if there is none, or more than one
     */
    int fieldOf(int member) {
        String column = members.get(member).column();
        List<Integer> found = inFile.exactly(column);
        if (!found.isEmpty()) {
            return amongEquals(member, found);
        }
        found = inFile.loosely(column).stream()
                .filter(field -> inRecord.exactly(fieldNames.get(field)).isEmpty())
                .toList();
        if (found.isEmpty()) {
            if (members.get(member).optional()) {
                return ABSENT;
            }
            throw new Mismatch(
                    "no such column" + inFile.hint(column) + "; the file has "
                            + (fields.isEmpty() ? "none" : Text.list(fieldNames))
                            + "; name it with @ArrowColumn(name = ...), or let it be absent with @ArrowColumn(optional = true)");
        }
        if (found.size() > 1) {
            throw new Mismatch("it could be any of " + inFile.list(found) + "; pick one with @ArrowColumn(name = ...)");
        }
        List<Integer> rivals = inRecord.loosely(column).stream()
                .filter(other -> inFile.exactly(members.get(other).column()).isEmpty())
                .toList();
        if (rivals.size() > 1) {
            throw new Mismatch("the file's " + inFile.list(found) + " fits each of " + inRecord.list(rivals)
                    + "; give it to one with @ArrowColumn(name = ...)");
        }
        return found.get(0);
    }

    /** Only an inferred type repeats a name; its members then take the fields in order. */
    private int amongEquals(int member, List<Integer> found) {
        List<Integer> twins = inRecord.exactly(members.get(member).column());
        List<Integer> usable = found.size() == twins.size()
                ? found
                : found.stream()
                        .filter(field -> fields.get(field).unsupported() == null)
                        .toList();
        if (usable.size() != twins.size()) {
            throw new Mismatch("expected " + twins.size() + " of that name, found " + found.size()
                    + "; give each column in the file a name of its own");
        }
        return usable.get(Collections.binarySearch(twins, member));
    }
}

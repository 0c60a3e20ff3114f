package dev.sheaf.type;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.StructData;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A record, as a {@code StructData}. An immutable value, safe in any thread.
 *
 * @param name the record's simple name, for messages
 */
public record StructType(String name, List<Member> members) implements Type {
    /** Copies the list. */
    public StructType {
        members = List.copyOf(members);
    }

    /** The place of the first member with this component name or, failing that, column name; else -1. */
    public int indexOf(String memberName) {
        int index = members.stream().map(Member::name).toList().indexOf(memberName);
        return index >= 0
                ? index
                : members.stream().map(Member::column).toList().indexOf(memberName);
    }

    @Override
    public StructData empty() {
        return new StructData(
                0, members.stream().map(member -> member.type().empty()).toList());
    }

    @Override
    public String toString() {
        return members.stream()
                .map(member -> Text.printable(member.name()) + ": " + member.type())
                .collect(Collectors.joining(", ", "struct<", ">"));
    }
}

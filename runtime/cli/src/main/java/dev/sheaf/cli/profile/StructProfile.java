package dev.sheaf.cli.profile;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.List;

/** A profile for each member of a struct. For one thread. */
public final class StructProfile extends Profile {
    private final List<Member> members;
    private final List<Profile> children;

    /** A profile that has seen no rows. */
    public StructProfile(StructType type) {
        super(type);
        members = type.members();
        children = members.stream().map(member -> Profile.of(member.type())).toList();
    }

    public List<Member> members() {
        return members;
    }

    public Profile child(int index) {
        return children.get(index);
    }

    @Override
    void addValues(Data values) {
        for (int i = 0; i < children.size(); i++) {
            children.get(i).add(((StructData) values).child(i));
        }
    }
}

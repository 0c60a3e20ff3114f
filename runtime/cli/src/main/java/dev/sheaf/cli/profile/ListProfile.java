package dev.sheaf.cli.profile;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.Type;

/** The lengths of lists, and a profile of their elements. For one thread. */
public class ListProfile extends Profile {
    private final Lengths lengths = new Lengths();
    private final Profile element;

    ListProfile(Type type, Type element) {
        super(type);
        this.element = Profile.of(element);
    }

    public final Lengths lengths() {
        return lengths;
    }

    public final Profile element() {
        return element;
    }

    @Override
    void addValues(Data values) {
        lengths.addAll((ListData) values);
        element.add(((ListData) values).values());
    }
}

package dev.sheaf.internal.ipc;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Which dictionary each id stands for at each position of a file. Adding reads no values. */
final class Dictionaries {
    enum Kind {
        /** Every batch sees each dictionary whole, wherever it lies. */
        FILE,
        /** A dictionary holds until it is replaced, and batches are read in any order. */
        STREAM,
        /** As a stream, but read once, so that a replaced dictionary is dropped. */
        CHANNEL
    }

    /** One id: how its values lie, the ids that they use in turn, and its dictionaries by where they start. */
    private record Slot(Layout values, Set<Long> nested, NavigableMap<Long, Dictionary> versions) {}

    private final String file;
    private final Kind kind;
    private final Map<Long, Slot> slots = new HashMap<>();

    Dictionaries(String file, Layout layout, Kind kind) {
        this.file = file;
        this.kind = kind;
        declare(layout, new HashSet<>());
    }

    private void declare(Layout layout, Set<Long> used) {
        if (layout.kind() != Layout.Kind.DICTIONARY) {
            layout.children().forEach(child -> declare(child, used));
            return;
        }
        Layout values = layout.children().get(0);
        Set<Long> nested = new HashSet<>();
        declare(values, nested);
        used.add(layout.dictionaryId());
        Slot slot = slots.computeIfAbsent(
                layout.dictionaryId(), id -> new Slot(values, nested, new TreeMap<>(Map.of(0L, new Dictionary()))));
        if (!slot.values.matches(values)) {
            throw layout.place().damaged("it shares a dictionary with a field of another type");
        }
    }

    /** Adds a dictionary batch that starts at a position, and returns whether it dropped what its id held. */
    boolean add(long id, boolean delta, long position, Supplier<Body> body) {
        Slot slot = slots.get(id);
        if (slot == null) {
            throw Framing.damaged(file, "it has a dictionary with the id " + id + ", which no field uses");
        }
        boolean replaces = !delta && !at(id, position).isEmpty();
        if (replaces) {
            if (kind == Kind.FILE) {
                throw slot.values.place().damaged("it has two dictionaries, which only a stream may");
            }
            if (kind == Kind.CHANNEL) {
                slot.versions.clear();
            }
            slot.versions.put(position, new Dictionary());
        }
        Map<Long, Dictionary> nested = new HashMap<>();
        slot.nested.forEach(inner -> nested.put(inner, at(inner, position)));
        at(id, position).add(body, Map.copyOf(nested));
        return replaces;
    }

    /** How the values of an id that was added lie. */
    Layout values(long id) {
        return Objects.requireNonNull(slots.get(id)).values;
    }

    Dictionary at(long id, long position) {
        return Objects.requireNonNull(slots.get(id))
                .versions
                .floorEntry(position)
                .getValue();
    }
}

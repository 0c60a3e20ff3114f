package dev.sheaf.internal.ipc;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Lease;
import dev.sheaf.spi.Selection;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A dictionary batch and its deltas. They are decoded when a column first needs them, each once, and all chunks get
 * the same object for as long as nothing is added. Safe in any thread.
 */
final class Dictionary {
    /** What a kept dictionary batch takes of the heap, beyond its bytes. */
    static final int PIECE_BYTES = 400;

    /** The values, and the footprint of the largest. */
    record Values(Data data, long largest) {}

    private record Piece(Supplier<Body> body, Map<Long, Dictionary> nested) {}

    private record Form(Selection selection, boolean uniform) {}

    /** The pieces decoded so far, and what they take of the heap. */
    private static final class Decoded {
        @Nullable
        Data values;

        @Nullable
        DataBuilder joined;

        int pieces;
        long cost;
        long largest;
    }

    private final List<Piece> pieces = new ArrayList<>(1);
    private SoftReference<Map<Form, Decoded>> cache = new SoftReference<>(null);

    synchronized boolean isEmpty() {
        return pieces.isEmpty();
    }

    synchronized void add(Supplier<Body> body, Map<Long, Dictionary> nested) {
        pieces.add(new Piece(body, nested));
    }

    synchronized Values values(Layout layout, Selection selection, Decoder user) {
        Map<Form, Decoded> forms = cache.get();
        if (forms == null) {
            forms = new HashMap<>();
            cache = new SoftReference<>(forms);
        }
        Form form = new Form(selection, user.uniform() || pieces.size() > 1);
        Decoded decoded = forms.computeIfAbsent(form, unused -> new Decoded());
        Budget budget = user.budget();
        if (budget.isNew(decoded)) {
            budget.spend(decoded.cost, layout.place());
        }
        while (decoded.pieces < pieces.size()) {
            long before = budget.spent();
            extend(decoded, pieces.get(decoded.pieces), layout, form, budget);
            decoded.pieces++;
            decoded.cost += budget.spent() - before;
        }
        if (decoded.values == null) {
            // A column of nulls needs no dictionary batch.
            decoded.values = new Decoder(budget, id -> new Dictionary(), form.uniform)
                    .child(StoredArray.empty(layout), 0, 0, selection);
        }
        return new Values(decoded.values, decoded.largest);
    }

    private void extend(Decoded decoded, Piece piece, Layout layout, Form form, Budget budget) {
        Data more;
        try (Body body = piece.body.get()) {
            StoredArray array = StoredArray.ofBatch(List.of(layout), body).get(0);
            more = new Decoder(budget, id -> Objects.requireNonNull(piece.nested.get(id)), form.uniform)
                    .child(array, 0, array.length(), form.selection);
        }
        for (int row = 0; row < more.rows(); row++) {
            decoded.largest = Math.max(decoded.largest, Footprint.of(more, row, row + 1));
        }
        if (decoded.pieces == 0 || decoded.values == null) {
            decoded.values = more;
            return;
        }
        budget.spendOnCopy(more, layout.place());
        if (decoded.joined == null) {
            budget.spendOnCopy(decoded.values, layout.place());
            decoded.joined = more.builder(false);
            decoded.joined.add(decoded.values, 0, decoded.values.rows());
        }
        decoded.joined.add(more, 0, more.rows());
        decoded.values = decoded.joined.view(Lease.FOREVER);
    }
}

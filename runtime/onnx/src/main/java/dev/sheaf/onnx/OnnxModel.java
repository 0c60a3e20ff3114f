package dev.sheaf.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import dev.sheaf.Codec;
import dev.sheaf.column.Batch;
import dev.sheaf.column.Column;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.bind.Names;
import dev.sheaf.type.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs batches of one record through an ONNX Runtime session. It owns nothing: the session stays the caller's to close.
 * Immutable, and safe in any thread if the functions given to it are.
 *
 * @param <B> the batch
 */
public final class OnnxModel<B extends Batch<?, B>> {
    private final OrtSession session;
    private final Map<ModelInput, Function<? super B, ? extends Column<?>>> feeds;

    private OnnxModel(OrtSession session, Map<ModelInput, Function<? super B, ? extends Column<?>>> feeds) {
        this.session = session;
        this.feeds = feeds;
    }

    /**
     * Feeds each of the model's inputs from the column of that name.
     *
     * @throws SchemaException listing every input that the record does not fit
     */
    public static <B extends Batch<?, B>> OnnxModel<B> of(OrtSession session, Codec<?, B> codec) throws OrtException {
        return builder(session, codec).build();
    }

    /** As {@link #of}, with functions for some inputs. */
    public static <B extends Batch<?, B>> Builder<B> builder(OrtSession session, Codec<?, B> codec) {
        return new Builder<>(session, codec.stack(List.of()));
    }

    /** Runs the model on a batch. */
    public OnnxOutputs run(B batch) throws OrtException {
        try (OnnxInputs inputs = inputs(batch);
                OrtSession.Result result = session.run(inputs.tensors())) {
            return new OnnxOutputs(result);
        }
    }

    /** The batch as inputs, for a caller that runs the session itself. */
    public OnnxInputs inputs(B batch) throws OrtException {
        OnnxInputs inputs = new OnnxInputs(batch);
        try {
            for (var feed : feeds.entrySet()) {
                inputs.put(
                        feed.getKey().name(), feed.getKey().feed(feed.getValue().apply(batch)));
            }
            return inputs;
        } catch (OrtException | RuntimeException e) {
            inputs.close();
            throw e;
        }
    }

    /**
     * Collects the functions that make inputs. For one thread; it holds no data.
     *
     * @param <B> the batch
     */
    public static final class Builder<B extends Batch<?, B>> {
        private final OrtSession session;
        private final B empty;
        private final Map<String, Function<? super B, ? extends Column<?>>> functions = new HashMap<>();

        private Builder(OrtSession session, B empty) {
            this.session = session;
            this.empty = empty;
        }

        /** Makes an input with a function, which {@link #build} tries on a batch of no rows. */
        public Builder<B> input(String name, Function<? super B, ? extends Column<?>> function) {
            functions.put(name, function);
            return this;
        }

        /**
         * Checks the record against the model.
         *
         * @throws SchemaException listing every input that it does not fit
         */
        public OnnxModel<B> build() throws OrtException {
            Map<String, NodeInfo> declared = session.getInputInfo();
            List<String> faults = new ArrayList<>();
            functions.keySet().stream()
                    .filter(name -> !declared.containsKey(name))
                    .forEach(name -> faults.add(
                            "there is no input " + Text.quote(name) + " among " + Text.list(declared.keySet())));
            Map<ModelInput, Function<? super B, ? extends Column<?>>> feeds = new LinkedHashMap<>();
            for (NodeInfo node : declared.values()) {
                if (!(node.getInfo() instanceof TensorInfo info)) {
                    faults.add("input " + Text.quote(node.getName()) + " is no tensor");
                    continue;
                }
                ModelInput input = new ModelInput(node.getName(), info);
                Function<? super B, ? extends Column<?>> feed =
                        functions.containsKey(input.name()) ? functions.get(input.name()) : byName(input.name());
                String fault = feed == null
                        ? input.found("no one column of that name among "
                                + Text.list(empty.columns().names()) + "; pass a function for it")
                        : input.mismatch(feed.apply(empty));
                if (fault != null) {
                    faults.add(fault);
                } else if (feed != null) {
                    feeds.put(input, feed);
                }
            }
            if (!faults.isEmpty()) {
                throw new SchemaException(
                        empty.columns().schema().name() + " does not fit the model:\n  " + String.join("\n  ", faults));
            }
            return new OnnxModel<>(session, feeds);
        }

        private @Nullable Function<B, Column<?>> byName(String input) {
            List<String> columns = empty.columns().schema().members().stream()
                    .map(Member::column)
                    .toList();
            List<Integer> matches = new Names(columns).find(input);
            if (matches.size() != 1) {
                return null;
            }
            String component = empty.columns().names().get(matches.get(0));
            return batch -> batch.column(component);
        }
    }
}

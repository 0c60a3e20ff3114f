package dev.sheaf.internal.load;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.bind.Inference;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Source;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Which columns are read where there is no record. Immutable and safe in any thread. */
public final class ColumnChoice {
    private final @Nullable Set<String> chosen;
    private final boolean skipUnsupported;

    /** With no names, all columns are chosen. */
    public ColumnChoice(@Nullable List<String> chosen, boolean skipUnsupported) {
        this.chosen = chosen == null ? null : new LinkedHashSet<>(chosen);
        this.skipUnsupported = skipUnsupported;
    }

    /** The type of the chosen columns of some files. */
    public StructType typeOf(List<Shard> shards) {
        Set<String> skipped = new HashSet<>();
        shards.forEach(shard -> skipped.addAll(skipped(shard.source().schema(), shard.name())));
        if (shards.isEmpty()) {
            return Inference.typeOf(shards);
        }
        List<Shard> narrowed = shards.stream()
                .map(shard -> new Shard(shard.name(), new Narrowed(shard.source())))
                .toList();
        return choose(Inference.typeOf(narrowed), skipped, shards.get(0).name());
    }

    /** The type of the chosen columns of a stream, from its start. */
    public StructType typeOfStart(Shard start) {
        Set<String> skipped = skipped(start.source().schema(), start.name());
        return choose(
                Inference.typeOfStart(new Shard(start.name(), new Narrowed(start.source()))), skipped, start.name());
    }

    /** The chosen columns that no type can hold, each with its type's name. */
    public Map<String, String> unsupported(Schema schema) {
        Map<String, String> found = new LinkedHashMap<>(Inference.unsupported(schema));
        found.keySet().removeIf(column -> !isChosen(column));
        return found;
    }

    private boolean isChosen(String column) {
        return chosen == null || chosen.contains(column);
    }

    private Set<String> skipped(Schema schema, String file) {
        Map<String, String> unsupported = unsupported(schema);
        if (unsupported.isEmpty() || skipUnsupported) {
            return unsupported.keySet();
        }
        throw new UnsupportedException(unsupported.entrySet().stream()
                .map(entry -> "column " + Text.quote(entry.getKey()) + " has the unsupported type "
                        + Text.printable(entry.getValue()))
                .collect(Collectors.joining(
                        "; ",
                        Text.printable(file) + ": ",
                        ". Choose other columns with ReadOptions.defaults().columns(...), or leave such columns out"
                                + " with .skipUnsupported()")));
    }

    private StructType choose(StructType all, Set<String> skipped, String file) {
        Stream<Member> members = all.members().stream();
        if (chosen != null) {
            Map<String, List<Member>> byColumn =
                    members.collect(Collectors.groupingBy(Member::column, LinkedHashMap::new, Collectors.toList()));
            List<String> absent = chosen.stream()
                    .filter(name -> !byColumn.containsKey(name) && !skipped.contains(name))
                    .toList();
            if (!absent.isEmpty()) {
                throw new SchemaException(Text.printable(file) + ": there is no column " + Text.list(absent)
                        + "; the columns are " + Text.list(byColumn.keySet()));
            }
            members = chosen.stream().flatMap(name -> byColumn.getOrDefault(name, List.of()).stream());
        }
        return new StructType(
                all.name(),
                members.filter(member -> !skipped.contains(member.column())).toList());
    }

    /** A source in which the other columns seem to hold only nulls, so that inference reads none of them. */
    private final class Narrowed implements Source {
        private final Source whole;

        Narrowed(Source whole) {
            this.whole = whole;
        }

        @Override
        public Schema schema() {
            List<Field> fields = whole.schema().getFields().stream()
                    .map(field -> isChosen(field.getName())
                            ? field
                            : Field.nullable(field.getName(), ArrowType.Null.INSTANCE))
                    .toList();
            return new Schema(fields, whole.schema().getCustomMetadata());
        }

        @Override
        public List<Part> parts() {
            return whole.parts();
        }
    }
}

package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a type that holds the rows of two shards. Where there is none, the first stays, and binding says why. */
final class Merging {
    private Merging() {}

    static StructType structs(StructType first, StructType second) {
        if (first.equals(second)) {
            return first;
        }
        Map<String, Member> others = new LinkedHashMap<>();
        second.members().forEach(member -> others.put(member.name(), member));
        List<Member> members = new ArrayList<>();
        for (Member member : first.members()) {
            Member other = others.remove(member.name());
            members.add(
                    other == null
                            ? optional(member)
                            : new Member(
                                    member.name(),
                                    member.column(),
                                    types(member.type(), other.type()),
                                    member.optional() || other.optional()));
        }
        others.values().forEach(member -> members.add(optional(member)));
        return new StructType(first.name(), members);
    }

    private static Member optional(Member member) {
        return new Member(member.name(), member.column(), NullableType.of(member.type()), true);
    }

    /** Rows are maps, so a repeated column's member is called {@code name_1}, {@code name_2} and so on. */
    static List<Member> withDistinctNames(List<Member> members) {
        Set<String> taken = members.stream().map(Member::name).collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> repeats = new HashMap<>();
        List<Member> renamed = new ArrayList<>();
        for (Member member : members) {
            String name = member.name();
            if (repeats.putIfAbsent(name, 0) != null) {
                do {
                    name = member.name() + "_" + repeats.merge(member.name(), 1, Integer::sum);
                } while (!taken.add(name));
            }
            renamed.add(new Member(name, member.column(), member.type(), false));
        }
        return renamed;
    }

    static CategoryType category(List<String> labels, boolean ordered) {
        return labels.isEmpty() || (labels.size() > Inference.MOST_LABELS && !ordered)
                ? CategoryType.OPEN
                : new CategoryType(labels, ordered);
    }

    private static Type types(Type first, Type second) {
        if (first.equals(second) || second == PlainType.NOTHING) {
            return first;
        }
        if (first instanceof NullableType || second instanceof NullableType) {
            return NullableType.of(types(first.nonNull(), second.nonNull()));
        }
        if (first instanceof StructType one && second instanceof StructType other) {
            return structs(one, other);
        }
        if (first instanceof ListType one && second instanceof ListType other) {
            return new ListType(types(one.element(), other.element()));
        }
        if (first instanceof MapType one && second instanceof MapType other) {
            return new MapType(types(one.key(), other.key()), types(one.value(), other.value()));
        }
        if (first instanceof CategoryType one && second instanceof CategoryType other) {
            return categories(one, other);
        }
        if (first instanceof TensorType one && second instanceof TensorType other) {
            return tensors(one, other);
        }
        if (first instanceof TimeType one && second instanceof TimeType other) {
            boolean addsTimeOfDay = one.kind() == TimeType.Kind.DATE && other.kind() == TimeType.Kind.DATE_TIME;
            return addsTimeOfDay || other.digits() > one.digits() ? other : one;
        }
        if (first instanceof DecimalType one && second instanceof DecimalType other) {
            return decimals(one, other);
        }
        boolean secondIsWider = first == PlainType.NOTHING
                || (first instanceof CategoryType && second == PlainType.TEXT)
                || (first instanceof TensorType && second instanceof ListType);
        return secondIsWider ? second : first;
    }

    /** pyarrow gives each table the fewest digits that its own values need. */
    private static DecimalType decimals(DecimalType first, DecimalType second) {
        int scale = Math.max(first.scale(), second.scale());
        int precision = scale + Math.max(first.precision() - first.scale(), second.precision() - second.scale());
        return precision > Stored.MOST_DIGITS ? first : new DecimalType(precision, scale);
    }

    private static CategoryType categories(CategoryType first, CategoryType second) {
        if (first.isOpen() || second.isOpen()) {
            return CategoryType.OPEN;
        }
        Set<String> union = new LinkedHashSet<>(first.labels());
        union.addAll(second.labels());
        List<String> labels = List.copyOf(union);
        // The order is known only if one shard has all labels, and the other agrees with it.
        List<String> all = second.labels().size() == labels.size() ? second.labels() : labels;
        boolean ordered = first.ordered()
                && second.ordered()
                && Math.max(first.labels().size(), second.labels().size()) == all.size()
                && follows(first.labels(), all)
                && follows(second.labels(), all);
        return category(ordered ? all : labels, ordered);
    }

    private static boolean follows(List<String> some, List<String> all) {
        return all.stream().filter(new HashSet<>(some)::contains).toList().equals(some);
    }

    private static TensorType tensors(TensorType first, TensorType second) {
        if (first.rank() != second.rank()) {
            return first;
        }
        List<Integer> shape = first.axes().equals(second.axes())
                ? IntStream.range(0, first.rank())
                        .mapToObj(axis ->
                                first.shape().get(axis).equals(second.shape().get(axis))
                                        ? first.shape().get(axis)
                                        : Integer.valueOf(Tensor.ANY))
                        .toList()
                : first.shape();
        DType one = first.dtype();
        DType other = second.dtype();
        DType dtype = other.bytes() > one.bytes() ? other : one;
        if (one.isFloating() != other.isFloating()) {
            dtype = DType.FLOAT64;
        } else if (one.isUnsigned() != other.isUnsigned()) {
            dtype = DType.INT64;
        }
        return new TensorType(dtype, shape, first.order(), first.axes(), first.unit(), null);
    }
}

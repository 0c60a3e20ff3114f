package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.JavaType;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Numbers;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import dev.sheaf.processor.model.Value.Tensor;
import dev.sheaf.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The expression that makes one component's adapter, and the methods that it needs. */
final class AdapterCode {
    /** A label takes 8 bytes of code, so this many keep a method well below HotSpot's 8,000. */
    private static final int LABELS_PER_METHOD = 500;

    private static final ClassName ADAPTERS = Api.support("Adapters");

    private final String name;
    private final ClassName owner;
    private final Names names;
    private final Code helpers;
    private final String expression;
    private int labelCount;

    AdapterCode(Component component, ClassName owner, Names names, Code helpers) {
        this.name = component.name();
        this.owner = owner;
        this.names = names;
        this.helpers = helpers;
        this.expression = of(component.value());
    }

    String expression() {
        return expression;
    }

    int labelCount() {
        return labelCount;
    }

    private String of(Value value) {
        if (value instanceof Value.OrNull nullable) {
            return withMissing("nullable", nullable.value()).orElseGet(() -> call("nullable", of(nullable.value())));
        } else if (value instanceof Value.OptionalOf optional) {
            return call("optional", of(optional.value()));
        } else if (value instanceof Value.ListOf list) {
            return call("list", of(list.element()));
        } else if (value instanceof Value.ArrayOf array) {
            return array(array);
        } else if (value instanceof Value.MapOf map) {
            return call("map", of(map.key()), of(map.value()));
        } else if (value instanceof Tensor tensor) {
            return tensor(tensor);
        } else if (value instanceof Value.Scalar scalar) {
            return describe(scalar.numbers(), "") + ".scalar()";
        }
        return withMissing("missing", value).orElseGet(() -> leaf(value));
    }

    /** An adapter that holds a missing value as null, if the value declares one. */
    private Optional<String> withMissing(String factory, Value value) {
        return MissingValues.literalOf(value, names).map(literal -> call(factory, leaf(value), literal));
    }

    /** The adapter of a single value, leaving aside its missing value. */
    private String leaf(Value value) {
        if (value instanceof Value.Scalar scalar) {
            Numbers numbers = scalar.numbers();
            return of(new Value.Scalar(new Numbers(numbers.primitive(), numbers.dtype(), numbers.unit(), null), true));
        } else if (value instanceof Value.Text) {
            return call("string");
        } else if (value instanceof Value.Binary) {
            return call("binary");
        } else if (value instanceof Value.Decimal decimal) {
            return call("decimal", String.valueOf(decimal.precision()), String.valueOf(decimal.scale()));
        } else if (value instanceof Value.EnumCategory category) {
            return call("enumeration", String.valueOf(category.ordered()), names.of(category.javaType()) + ".values()");
        } else if (value instanceof Value.LabelCategory category) {
            return category.labels().isEmpty()
                    ? call("openCategory")
                    : call("category", String.valueOf(category.ordered()), labels(category.labels()));
        } else if (value instanceof Value.CodeCategory category) {
            return call("codes", String.valueOf(category.ordered()), labels(category.labels()));
        } else if (value instanceof Value.Nested nested) {
            return call("record", names.of(RecordModel.arrowOf(nested.javaType())) + ".codec()");
        }
        String type = ((Value.Plain) value).javaType().simpleName();
        return call(type.equals("UUID") ? "uuid" : Character.toLowerCase(type.charAt(0)) + type.substring(1));
    }

    private String array(Value.ArrayOf array) {
        if (array.element() instanceof Value.Scalar scalar && !scalar.boxed()) {
            return describe(scalar.numbers(), "") + ".ragged()";
        }
        if (array.element() instanceof Value.CodeCategory code && !code.boxed()) {
            return Code.call(names.of(Api.adapter("CodeArrayAdapter")) + ".of", of(code));
        }
        return call("array", of(array.element()), allocator(array.javaType()));
    }

    private String allocator(JavaType array) {
        JavaType base = array;
        int depth = 0;
        for (; base instanceof JavaType.Array level; depth++) {
            base = level.element();
        }
        if (!(base instanceof JavaType.Generic generic)) {
            return names.of(array) + "::new";
        }
        String method = names.member("new" + Words.capitalized(name));
        helpers.gap()
                .line("@" + names.of(SuppressWarnings.class) + "({\"rawtypes\", \"unchecked\"})")
                .method(
                        "private static " + names.of(array) + " " + method + "(int length)",
                        "return new " + names.of(generic.raw()) + "[length]" + "[]".repeat(depth - 1));
        return reference(method);
    }

    private String tensor(Tensor tensor) {
        List<String> lengths = new ArrayList<>();
        for (int length : tensor.shape()) {
            lengths.add(length == Tensor.ANY ? names.of(Api.annotations("Tensor")) + ".ANY" : String.valueOf(length));
        }
        String shape = Code.call(tensor.columnMajor() ? ".columnMajor" : ".rowMajor", String.join(", ", lengths));
        String axes = tensor.axes().isEmpty() ? "" : Code.call(".withAxes", literals(tensor.axes()));
        String numbers = describe(tensor.numbers(), shape + axes);
        String typeArgument = ".<" + names.of(tensor.javaType()) + ">";
        return switch (tensor.form()) {
            case OBJECT -> numbers + typeArgument + "tensor()";
            case FLAT -> numbers + ".flat()";
            case NESTED -> {
                String writer = names.member("write" + Words.capitalized(name));
                String reader = names.member("read" + Words.capitalized(name));
                TensorLoops loops = new TensorLoops(tensor, names, helpers);
                loops.writer(writer);
                loops.reader(reader);
                yield Code.call(numbers + typeArgument + "nested", reference(writer), reference(reader));
            }
        };
    }

    /** Takes the calls that give a tensor its shape, or none. */
    private String describe(Numbers numbers, String shape) {
        StringBuilder calls = new StringBuilder(Api.constant(numbers, names)).append(shape);
        if (numbers.unit() != null) {
            calls.append(Code.call(".withUnit", Literals.of(numbers.unit())));
        }
        if (numbers.missing() != null) {
            calls.append(Code.call(".withMissing", Literals.of(numbers.missing())));
        }
        return calls.toString();
    }

    private String labels(List<String> labels) {
        labelCount += labels.size();
        if (labels.size() <= LABELS_PER_METHOD) {
            return literals(labels);
        }
        String array = names.of(String.class) + "[]";
        List<String> parts = new ArrayList<>();
        for (int from = 0; from < labels.size(); from += LABELS_PER_METHOD) {
            List<String> some = labels.subList(from, Math.min(from + LABELS_PER_METHOD, labels.size()));
            String part = names.member(name + "LabelsFrom" + from) + "()";
            helpers.gap()
                    .method(
                            "private static " + array + " " + part,
                            "return new " + array + " {" + literals(some) + "}");
            parts.add(part);
        }
        String stream = names.of(Stream.class);
        return stream + ".of(" + String.join(", ", parts) + ").flatMap(" + stream + "::of).toArray(" + array + "::new)";
    }

    private String reference(String helper) {
        return names.of(owner) + "::" + helper;
    }

    private static String literals(List<String> texts) {
        return String.join(", ", texts.stream().map(Literals::of).toList());
    }

    private String call(String factory, String... arguments) {
        return Code.call(names.of(ADAPTERS) + "." + factory, arguments);
    }
}

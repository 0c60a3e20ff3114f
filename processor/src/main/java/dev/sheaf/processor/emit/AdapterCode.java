package dev.sheaf.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.sheaf.processor.model.Component;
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
import javax.lang.model.element.Modifier;

/** The expression that makes one component's adapter, and the methods that it needs. */
final class AdapterCode {
    /** A label takes 8 bytes of code, so this many keep a method well below HotSpot's 8,000. */
    private static final int LABELS_PER_METHOD = 500;

    private static final ClassName ADAPTERS = Api.support("Adapters");

    private final String name;
    private final ClassName owner;
    private final Names names;
    private final List<MethodSpec> helpers = new ArrayList<>();
    private final CodeBlock expression;
    private int labelCount;

    AdapterCode(Component component, ClassName owner, Names names) {
        this.name = component.name();
        this.owner = owner;
        this.names = names;
        this.expression = of(component.value());
    }

    CodeBlock expression() {
        return expression;
    }

    List<MethodSpec> helpers() {
        return helpers;
    }

    int labelCount() {
        return labelCount;
    }

    private CodeBlock of(Value value) {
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
            return call("box", Api.element(scalar.numbers()), scalarType(scalar.numbers()));
        }
        return withMissing("missing", value).orElseGet(() -> leaf(value));
    }

    /** An adapter that holds a missing value as null, if the value declares one. */
    private Optional<CodeBlock> withMissing(String factory, Value value) {
        return MissingValues.literalOf(value).map(literal -> call(factory, leaf(value), literal));
    }

    /** The adapter of a single value, leaving aside its missing value. */
    private CodeBlock leaf(Value value) {
        if (value instanceof Value.Scalar scalar) {
            Numbers numbers = scalar.numbers();
            return of(new Value.Scalar(new Numbers(numbers.primitive(), numbers.dtype(), numbers.unit(), null), true));
        } else if (value instanceof Value.Text) {
            return call("string");
        } else if (value instanceof Value.Binary) {
            return call("binary");
        } else if (value instanceof Value.Decimal decimal) {
            return call("decimal", decimal.precision(), decimal.scale());
        } else if (value instanceof Value.EnumCategory category) {
            return call("enumeration", category.ordered(), CodeBlock.of("$T.values()", category.javaType()));
        } else if (value instanceof Value.LabelCategory category) {
            return category.labels().isEmpty()
                    ? call("openCategory")
                    : call("category", category.ordered(), labels(category.labels()));
        } else if (value instanceof Value.CodeCategory category) {
            return call("codes", category.ordered(), labels(category.labels()));
        } else if (value instanceof Value.Nested nested) {
            return call("record", CodeBlock.of("$T.codec()", RecordModel.arrowOf(nested.javaType())));
        }
        String type = ((Value.Plain) value).javaType().simpleName();
        return call(type.equals("UUID") ? "uuid" : Character.toLowerCase(type.charAt(0)) + type.substring(1));
    }

    private CodeBlock array(Value.ArrayOf array) {
        if (array.element() instanceof Value.Scalar scalar && !scalar.boxed()) {
            return call("ragged", Api.element(scalar.numbers()), scalarType(scalar.numbers()));
        }
        if (array.element() instanceof Value.CodeCategory code && !code.boxed()) {
            return CodeBlock.of("$T.of($Z$L)", Api.adapter("CodeArrayAdapter"), of(code));
        }
        return call("array", of(array.element()), allocator(array.javaType()));
    }

    private CodeBlock allocator(TypeName array) {
        TypeName base = array;
        int depth = 0;
        for (; base instanceof ArrayTypeName level; depth++) {
            base = level.componentType();
        }
        if (!(base instanceof ParameterizedTypeName generic)) {
            return CodeBlock.of("$T::new", array);
        }
        MethodSpec allocate = MethodSpec.methodBuilder(names.member("new" + Words.capitalized(name)))
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S}", "rawtypes", "unchecked")
                        .build())
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(array)
                .addParameter(TypeName.INT, "length")
                .addStatement("return new $T[length]$L", generic.rawType(), "[]".repeat(depth - 1))
                .build();
        return reference(allocate);
    }

    private CodeBlock tensor(Tensor tensor) {
        List<CodeBlock> shape = new ArrayList<>();
        if (tensor.columnMajor()) {
            shape.add(CodeBlock.of("$T.COLUMN_MAJOR", Api.annotations("Order")));
        }
        for (int length : tensor.shape()) {
            shape.add(
                    length == Tensor.ANY
                            ? CodeBlock.of("$T.ANY", Api.annotations("Tensor"))
                            : CodeBlock.of("$L", length));
        }
        CodeBlock type = type(tensor.numbers(), shape, tensor.axes());
        CodeBlock element = Api.element(tensor.numbers());
        return switch (tensor.form()) {
            case OBJECT -> call("tensor", type);
            case FLAT -> call("flat", element, type);
            case NESTED -> {
                TensorLoops loops = new TensorLoops(tensor);
                yield call(
                        "nested",
                        element,
                        type,
                        reference(loops.writer(names.member("write" + Words.capitalized(name)))),
                        reference(loops.reader(names.member("read" + Words.capitalized(name)))));
            }
        };
    }

    private static CodeBlock scalarType(Numbers numbers) {
        return type(numbers, List.of(), List.of());
    }

    private static CodeBlock type(Numbers numbers, List<CodeBlock> shape, List<String> axes) {
        CodeBlock.Builder type =
                CodeBlock.builder().add("$T.of($T.$L", Api.TENSOR_TYPE, Api.annotations("DType"), numbers.dtype());
        shape.forEach(argument -> type.add(", $L", argument));
        type.add(")");
        if (!axes.isEmpty()) {
            type.add("$Z.withAxes($L)", literals(axes));
        }
        if (numbers.unit() != null) {
            type.add("$Z.withUnit($L)", Literals.of(numbers.unit()));
        }
        if (numbers.missing() != null) {
            type.add("$Z.withMissing($L)", Literals.of(numbers.missing()));
        }
        return type.build();
    }

    private CodeBlock labels(List<String> labels) {
        labelCount += labels.size();
        if (labels.size() <= LABELS_PER_METHOD) {
            return literals(labels);
        }
        List<CodeBlock> parts = new ArrayList<>();
        for (int from = 0; from < labels.size(); from += LABELS_PER_METHOD) {
            List<String> some = labels.subList(from, Math.min(from + LABELS_PER_METHOD, labels.size()));
            MethodSpec part = MethodSpec.methodBuilder(names.member(name + "LabelsFrom" + from))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .returns(String[].class)
                    .addStatement("return new $T[] {$L}", String.class, literals(some))
                    .build();
            helpers.add(part);
            parts.add(CodeBlock.of("$N()", part));
        }
        return CodeBlock.of(
                "$1T.of($2L)$Z.flatMap($1T::of)$Z.toArray($3T[]::new)",
                Stream.class,
                CodeBlock.join(parts, ",$W"),
                String.class);
    }

    private CodeBlock reference(MethodSpec helper) {
        helpers.add(helper);
        return CodeBlock.of("$T::$N", owner, helper);
    }

    private static CodeBlock literals(List<String> texts) {
        return texts.stream().map(text -> CodeBlock.of("$L", Literals.of(text))).collect(CodeBlock.joining(",$W"));
    }

    private static CodeBlock call(String factory, Object... arguments) {
        CodeBlock list = Stream.of(arguments)
                .map(argument -> CodeBlock.of("$L", argument))
                .collect(CodeBlock.joining(",$W"));
        return CodeBlock.of(list.isEmpty() ? "$T.$N($L)" : "$T.$N($Z$L)", ADAPTERS, factory, list);
    }
}

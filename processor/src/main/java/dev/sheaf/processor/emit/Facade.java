package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the static methods of {@code RArrow}. Each passes its arguments to the codec's method of the same name. */
final class Facade {
    private static final ClassName SCHEMA = ClassName.get("org.apache.arrow.vector.types.pojo", "Schema");
    private static final ParameterSpec PATH = parameter(ClassName.get(Path.class), "path");

    private final ClassName record;
    private final ClassName batch;
    private final String codecField;

    Facade(ClassName record, ClassName batch, String codecField) {
        this.record = record;
        this.batch = batch;
        this.codecField = codecField;
    }

    List<MethodSpec> methods() {
        List<MethodSpec> methods = new ArrayList<>();
        methods.add(method("codec", typed("Codec"), "What Sheaf's other modules take. It is serializable.")
                .addStatement("return $N", codecField)
                .build());
        methods.add(delegate("schema", SCHEMA, "The Arrow schema of a file written with the default options."));
        addWriting(methods);
        addReading(methods);
        methods.add(delegate("stack", batch, "The records as one batch, which owns its memory.", records(List.class)));
        methods.add(delegate(
                "stacker",
                typed("Stacker"),
                "Stacks up to {@code capacity} records at a time, in direct buffers that it reuses.",
                parameter(TypeName.INT, "capacity")));
        return methods;
    }

    private void addWriting(List<MethodSpec> methods) {
        TypeName writer = typed("RecordWriter");
        ParameterSpec channel = parameter(ClassName.get(WritableByteChannel.class), "channel");
        Stream.of(
                        delegate(
                                "write",
                                TypeName.VOID,
                                "Writes a whole file, or nothing.",
                                PATH,
                                records(Iterable.class)),
                        delegate("writer", writer, "Starts a file, which appears when the writer commits.", PATH),
                        delegate(
                                "writer",
                                writer,
                                "Starts an Arrow stream, which is whole when the writer commits.",
                                channel))
                .forEach(method -> methods.addAll(withAndWithout("WriteOptions", method)));
    }

    private void addReading(List<MethodSpec> methods) {
        TypeName dataset = typed("Dataset");
        ParameterSpec paths = parameter(ParameterizedTypeName.get(List.class, Path.class), "paths");
        ParameterSpec channel = parameter(ClassName.get(ReadableByteChannel.class), "channel");
        Stream.of(
                        delegate(
                                "open",
                                dataset,
                                "Opens a file or a folder for random access. The caller closes it.",
                                PATH),
                        delegate(
                                "open",
                                dataset,
                                "Opens several as one dataset, in their order. The caller closes it.",
                                paths),
                        delegate(
                                "reader",
                                typed("RecordReader"),
                                "Reads a stream in one pass. The caller closes it.",
                                channel))
                .forEach(method -> methods.addAll(withAndWithout("ReadOptions", method)));
    }

    private List<MethodSpec> withAndWithout(String options, MethodSpec plain) {
        ParameterSpec[] parameters = Stream.concat(
                        plain.parameters().stream(), Stream.of(parameter(Api.user(options), "options")))
                .toArray(ParameterSpec[]::new);
        String summary = plain.javadoc().toString().strip();
        return List.of(plain, delegate(plain.name(), plain.returnType(), summary, parameters));
    }

    private MethodSpec delegate(String name, TypeName result, String summary, ParameterSpec... parameters) {
        String arguments = Stream.of(parameters).map(ParameterSpec::name).collect(Collectors.joining(", "));
        return method(name, result, summary)
                .addParameters(List.of(parameters))
                .addStatement("$L$N.$N($L)", result.equals(TypeName.VOID) ? "" : "return ", codecField, name, arguments)
                .build();
    }

    private static MethodSpec.Builder method(String name, TypeName result, String summary) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", summary)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(result);
    }

    private TypeName typed(String runtimeClass) {
        return ParameterizedTypeName.get(Api.user(runtimeClass), record, batch);
    }

    private ParameterSpec records(Class<?> container) {
        return parameter(
                ParameterizedTypeName.get(ClassName.get(container), WildcardTypeName.subtypeOf(record)), "records");
    }

    private static ParameterSpec parameter(TypeName type, String name) {
        return ParameterSpec.builder(type, name).build();
    }
}

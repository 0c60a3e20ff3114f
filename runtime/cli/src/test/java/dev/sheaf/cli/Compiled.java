package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Codec;
import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.column.Column;
import dev.sheaf.processor.SheafProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Printed records, compiled by the real processor in one call. Equal sources are compiled once. */
final class Compiled {
    private final Map<String, String> packages = new HashMap<>();
    private final ClassLoader loader;

    Compiled(Collection<String> sources, Path folder, String encoding) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String source : Set.copyOf(sources)) {
            String name = "p" + files.size();
            packages.put(source, name);
            Path file = Files.createDirectories(folder.resolve(name)).resolve("Row.java");
            files.add(Files.writeString(file, "package " + name + "; " + source));
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter messages = new StringWriter();
        List<String> options =
                List.of("-d", folder.toString(), "-encoding", encoding, "-Xlint:all,-classfile,-processing");
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(messages, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(List.of(new SheafProcessor()));
            assertThat(task.call()).as(messages::toString).isTrue();
            assertThat(messages.toString()).isEmpty();
        }
        loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    }

    /** Each row's innermost values, as read with the record that this source declares. */
    List<List<Object>> read(String source, Path path) throws ReflectiveOperationException {
        Class<?> facade = loader.loadClass(packages.get(source) + ".RowArrow");
        Codec<?, ?> codec = (Codec<?, ?>) facade.getMethod("codec").invoke(null);
        List<List<Object>> rows = new ArrayList<>();
        try (Dataset<?, ?> data = codec.open(path, ReadOptions.defaults().allSplits())) {
            for (Object row : data) {
                rows.add(flatten(row, new ArrayList<>()));
            }
            data.batches(3)
                    .forEach(batch -> assertThat(((Column<?>) batch).size()).isPositive());
        }
        return rows;
    }

    private static List<Object> flatten(Object value, List<Object> leaves) throws ReflectiveOperationException {
        if (value instanceof Record record) {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                flatten(component.getAccessor().invoke(record), leaves);
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                flatten(entry.getValue(), flatten(entry.getKey(), leaves));
            }
        } else if (value instanceof List<?> list) {
            flatten(list.toArray(), leaves);
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                flatten(Array.get(value, i), leaves);
            }
        } else {
            leaves.add(value instanceof Enum<?> constant ? constant.name() : value);
        }
        return leaves;
    }
}

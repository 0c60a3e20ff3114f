package dev.sheaf.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;

/** Compiles sources with the processor, under every lint. */
final class Javac {
    /** On one line, so that a source's own lines keep their numbers. */
    private static final String HEADER = "package p; import dev.sheaf.annotations.*; import java.math.*;"
            + " import java.time.*; import java.util.*; import org.jspecify.annotations.Nullable;"
            + " import dev.sheaf.column.FloatTensor; ";

    private Javac() {}

    /** A file in the package {@code p}, with the usual imports. */
    static JavaFileObject source(String name, String body) {
        return JavaFileObjects.forSourceString("p." + name, HEADER + body);
    }

    static Compiler compiler() {
        // Arrow's classes lack some annotation types, and Sheaf's processor claims only its own annotations.
        return Compiler.javac()
                .withProcessors(new SheafProcessor())
                .withOptions("-Xlint:all,-classfile,-processing", "-Werror");
    }

    static Compilation compile(JavaFileObject... sources) {
        return compiler().compile(sources);
    }

    /** Writes the class files to a folder that can go on a class path. */
    static void saveClasses(Compilation compilation, Path folder) throws IOException {
        for (JavaFileObject file : compilation.generatedFiles()) {
            if (file.getKind() == JavaFileObject.Kind.CLASS) {
                Path target = folder.resolve(file.getName().replace("/CLASS_OUTPUT/", ""));
                Files.createDirectories(target.getParent());
                try (InputStream bytes = file.openInputStream()) {
                    Files.copy(bytes, target);
                }
            }
        }
    }

    /** Each error as its line and its text. */
    static List<String> errors(Compilation compilation) {
        return compilation.errors().stream()
                .map(error -> error.getLineNumber() + ": " + error.getMessage(Locale.ROOT))
                .toList();
    }
}

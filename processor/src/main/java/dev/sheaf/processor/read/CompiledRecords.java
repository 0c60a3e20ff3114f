package dev.sheaf.processor.read;

import dev.sheaf.processor.model.ClassName;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Finds the class file of a record that is processed again without being compiled again. */
final class CompiledRecords {
    private final ProcessingEnvironment environment;

    CompiledRecords(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    ClassFileNulls nullsOf(TypeElement record) {
        // Gradle first removes the classes that it will compile. Under another tool, a class file may be stale.
        if (!environment.getClass().getName().startsWith("org.gradle.")) {
            return ClassFileNulls.NONE;
        }
        ClassName name = Declarations.nameOf(record);
        String file = name.path().replace('.', '$') + ".class";
        try (InputStream in = environment
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, name.packageName(), file)
                .openInputStream()) {
            return ClassFileNulls.read(new BufferedInputStream(in));
        } catch (IOException absent) {
            return ClassFileNulls.NONE;
        }
    }
}

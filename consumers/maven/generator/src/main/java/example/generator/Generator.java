package example.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Generates an enum, a constant and an annotated record. */
@SupportedAnnotationTypes("example.generator.Generate")
public final class Generator extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (!annotations.isEmpty()) {
            write("Species", "public enum Species { CAT, DOG }");
            write("Sizes", "public interface Sizes { int WIDTH = 3; String UNIT = \"kg\"; }");
            write("Stamp", "@dev.sheaf.annotations.ArrowRecord public record Stamp(long serial) {}");
        }
        return true;
    }

    private void write(String name, String declaration) {
        try (Writer out = processingEnv.getFiler().createSourceFile("example.made." + name).openWriter()) {
            out.write("package example.made;\n\n" + declaration + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

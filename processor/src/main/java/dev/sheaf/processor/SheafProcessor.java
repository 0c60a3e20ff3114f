package dev.sheaf.processor;

import com.google.auto.service.AutoService;
import dev.sheaf.processor.emit.SourceFile;
import dev.sheaf.processor.read.Backlog;
import dev.sheaf.processor.read.Fault;
import dev.sheaf.processor.read.Problem;
import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Generates {@code RArrow} and {@code RBatch} for each annotated record {@code R}. The compiler makes one for each
 * compilation, and calls it from one thread.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.sheaf.annotations.*")
public final class SheafProcessor extends AbstractProcessor {
    @SuppressWarnings("NullAway.Init")
    private Backlog backlog;

    /** For the compiler. */
    public SheafProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        backlog = new Backlog(environment);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed annotations fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Backlog.Findings findings = backlog.advance(round.getRootElements(), !annotations.isEmpty());
        findings.ready().forEach(this::write);
        // An error ends the rounds, so faults wait until every other processor has had its turn.
        if (round.processingOver()) {
            findings.problems().forEach(this::report);
        }
        return true;
    }

    private void write(Backlog.Ready record) {
        try {
            for (SourceFile file : SourceFile.of(record.model())) {
                // The origin lets Gradle build incrementally.
                try (Writer out = processingEnv
                        .getFiler()
                        .createSourceFile(file.className(), record.origin())
                        .openWriter()) {
                    out.write(file.text());
                }
            }
        } catch (IOException e) {
            report(Problem.at(record.origin(), Fault.CANNOT_WRITE, String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            report(Problem.at(record.origin(), Fault.INTERNAL, e));
        }
    }

    private void report(Problem problem) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, problem.message(), problem.element());
    }
}

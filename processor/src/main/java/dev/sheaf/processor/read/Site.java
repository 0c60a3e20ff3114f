package dev.sheaf.processor.read;

import dev.sheaf.processor.model.Literals;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/** Collects the faults of one record or component. */
final class Site {
    private final Element element;
    private final List<Problem> problems;

    Site(Element element, List<Problem> problems) {
        this.element = element;
        this.problems = problems;
    }

    void report(Fault fault, Object... details) {
        Problem problem = Problem.at(element, fault, details);
        if (!problems.contains(problem)) {
            problems.add(problem);
        }
    }

    /** Reports a fault that leaves nothing to build a value from. */
    <T> Optional<T> refuse(Fault fault, Object... details) {
        report(fault, details);
        return Optional.empty();
    }

    /** Checks text that will go into a file. */
    void checkText(String text) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            report(Fault.BAD_TEXT, Literals.of(text));
        }
    }
}

package dev.sheaf.spark;

import java.io.IOException;
import org.slf4j.LoggerFactory;

/** A change to a folder. */
interface Step {
    void run() throws IOException;

    /** Runs a step that must not fail its save: one that took effect, yet failed, would be run again. */
    static void tidy(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            LoggerFactory.getLogger(SheafSource.class).warn("could not tidy up after a save", e);
        }
    }
}

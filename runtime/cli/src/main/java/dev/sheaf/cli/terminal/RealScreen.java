package dev.sheaf.cli.terminal;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.OptionalInt;

/** Asks whether a standard stream is a terminal, and how wide. Stateless. */
public final class RealScreen implements Screen {
    private static final int USUAL_WIDTH = 80;
    private static final int PIPE_WIDTH = 120;

    @Override
    public int outputWidth() {
        OptionalInt terminal =
                ask(new ProcessBuilder("sh", "-c", "stty size <&1 >&2 2>/dev/null").redirectOutput(Redirect.INHERIT));
        String columns = Objects.requireNonNullElse(System.getenv("COLUMNS"), "");
        return terminal.orElse(columns.matches("[1-9]\\d{0,4}") ? Integer.parseInt(columns) : PIPE_WIDTH);
    }

    @Override
    public int errorWidth() {
        return "dumb".equals(System.getenv("TERM"))
                ? 0
                : ask(new ProcessBuilder("sh", "-c", "stty size <&2 2>/dev/null").redirectError(Redirect.INHERIT))
                        .orElse(0);
    }

    /** Java knows no width, and has a console only where both input and output are a terminal; stty knows more. */
    @SuppressWarnings("SystemConsoleNull") // The test that replaces it came with Java 22.
    private static OptionalInt ask(ProcessBuilder stty) {
        try {
            Process process = stty.start();
            byte[] answer = (stty.redirectOutput().equals(Redirect.INHERIT)
                            ? process.getErrorStream()
                            : process.getInputStream())
                    .readAllBytes();
            String size = new String(answer, StandardCharsets.US_ASCII).strip();
            if (!size.matches("\\d+ \\d{1,5}")) {
                return OptionalInt.empty();
            }
            int width = Integer.parseInt(size.substring(size.indexOf(' ') + 1));
            return OptionalInt.of(width == 0 ? USUAL_WIDTH : width);
        } catch (IOException noShell) {
            return System.console() == null ? OptionalInt.empty() : OptionalInt.of(USUAL_WIDTH);
        }
    }
}

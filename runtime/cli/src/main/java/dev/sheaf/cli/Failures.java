package dev.sheaf.cli;

import dev.sheaf.errors.SheafException;
import dev.sheaf.errors.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Words a failure for someone at a command line, who has options where a program has calls. */
final class Failures {
    /** Patterns for the library's advice, each with the command's. */
    private static final List<Map.Entry<String, String>> ADVICE = List.of(
            Map.entry("; open one with ReadOptions\\..*", "; choose one with --split"),
            Map.entry("; open its folder, or ask for no split$", "; name its folder, or leave out --split"),
            Map.entry(
                    "Choose other columns with ReadOptions\\..*",
                    "Choose others with --columns, or leave such columns out with --skip-unsupported"),
            Map.entry("add overwrite\\(\\) to the WriteOptions$", "add --overwrite"),
            Map.entry("WriteOptions\\.format$", "--format"),
            Map.entry("WriteOptions\\.shardSize$", "--shard-size"),
            Map.entry("; read it as a channel, with reader\\(\\)$", "; save the data to a file first"),
            // With no record, only files that disagree can fail to fit.
            Map.entry(
                    " does not fit row:$",
                    " disagrees with the other files; name one file or --split, or leave columns out with --exclude:"),
            Map.entry("^(- column .*: expected .*?, found [^;]*);.*", "$1"),
            Map.entry(
                    "(, row \\d+: .*?); (declare|store|read|to accept nulls|use Tensor|change the shape|raise the)\\b.*",
                    "$1; leave the column out with --exclude"));

    private Failures() {}

    static String explain(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof SheafException) {
            return message.lines().map(Failures::reworded).collect(Collectors.joining(System.lineSeparator()));
        } else if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return explain(unchecked.getCause());
        } else if (failure instanceof FileSystemException refusal && refusal.getReason() == null) {
            String reason = failure instanceof AccessDeniedException
                    ? "permission denied"
                    : failure instanceof NoSuchFileException ? "no such file or folder" : "cannot be used";
            return Text.printable(message) + ": " + reason;
        } else if (failure instanceof IOException
                || failure instanceof InvalidPathException
                || failure instanceof CancellationException) {
            return Text.printable(message);
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more, as with SHEAF_OPTS=-Xmx8g, or choose fewer columns with --columns";
        }
        return "internal error: " + Text.printable(failure.toString()) + "; SHEAF_DEBUG=1 shows where";
    }

    private static String reworded(String line) {
        String text = Text.printable(line);
        for (Map.Entry<String, String> advice : ADVICE) {
            text = text.replaceFirst(advice.getKey(), advice.getValue());
        }
        return text;
    }
}

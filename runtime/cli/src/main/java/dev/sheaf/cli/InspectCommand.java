package dev.sheaf.cli;

import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.cli.show.JsonReport;
import dev.sheaf.cli.show.SplitSummary;
import dev.sheaf.cli.show.TextReport;
import dev.sheaf.column.StructColumn;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Shows splits, rows and size, and each column's type, shape, nulls and range.")
@SuppressWarnings("NullAway.Init") // The parser sets the required arguments.
final class InspectCommand implements Action {
    @Parameters(paramLabel = "PATH", description = "A file or folder.")
    Path path;

    @Mixin
    final Choice choice = new Choice();

    @Option(names = "--json", description = "Print JSON, for scripts.")
    boolean json;

    private final PrintWriter out;

    InspectCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() throws IOException {
        List<SplitSummary> summaries = new ArrayList<>();
        String gap = "";
        for (Optional<String> split : choice.splits(path)) {
            SplitSummary summary = summarize(split);
            if (json) {
                summaries.add(summary);
            } else {
                out.print(gap);
                TextReport.print(out, path.toString(), summary);
                out.flush();
                gap = System.lineSeparator();
            }
        }
        if (json) {
            JsonReport.print(out, path.toString(), summaries);
        }
    }

    private SplitSummary summarize(Optional<String> split) throws IOException {
        ReadOptions options = choice.options(path, split).skipUnsupported();
        try (Dataset<?, StructColumn> data = Sheaf.open(path, options)) {
            long bytes = 0;
            for (Path file : Datasets.filesOf(data)) {
                bytes += Files.size(file);
            }
            return new SplitSummary(
                    split.orElse(null),
                    data.files().size(),
                    bytes,
                    Datasets.profile(data),
                    Sheaf.unsupportedColumns(path, options));
        }
    }
}

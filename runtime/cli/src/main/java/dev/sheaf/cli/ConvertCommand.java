package dev.sheaf.cli;

import dev.sheaf.Codec;
import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.RecordWriter;
import dev.sheaf.Sheaf;
import dev.sheaf.cli.metadata.Carried;
import dev.sheaf.cli.output.Guard;
import dev.sheaf.cli.output.Interruption;
import dev.sheaf.cli.output.SharedLabels;
import dev.sheaf.cli.output.SplitFolder;
import dev.sheaf.cli.terminal.Amounts;
import dev.sheaf.cli.terminal.ProgressBar;
import dev.sheaf.cli.terminal.Screen;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.folder.Shards;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Converts between Arrow, Parquet and Hugging Face folders.")
@SuppressWarnings("NullAway.Init") // The parser sets the required arguments.
final class ConvertCommand implements Action {
    @Parameters(index = "0", paramLabel = "IN", description = "A file or folder.")
    Path input;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "A file with the extension arrow, feather, arrows or parquet; with none, a folder,"
                    + " which is Hugging Face's unless --format or --layout is given.")
    Path output;

    @Mixin
    final Style style = new Style();

    @Mixin
    final Choice choice = new Choice();

    @Option(names = "--skip-unsupported", description = "Leave out columns of types that Sheaf cannot read.")
    boolean skipUnsupported;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print no progress and no summary.")
    boolean quiet;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Screen screen;

    private record Part(ReadOptions options, StructType type, long rows, Carried metadata) {}

    ConvertCommand(PrintWriter out, PrintWriter err, Screen screen) {
        this.out = out;
        this.err = err;
        this.screen = screen;
    }

    @Override
    public void run() throws IOException {
        List<Optional<String>> splits = choice.splits(input);
        if (splits.size() > 1 && !style.isFolder(output)) {
            throw new StorageException(
                    input.toString(),
                    "it holds the splits " + Text.list(Sheaf.splits(input))
                            + ", and one file holds one; choose one with"
                            + " --split, or name a folder, as in: sheaf convert IN FOLDER --format parquet",
                    null);
        }
        Guard.keepOutside(input, output);
        List<Part> parts = new ArrayList<>();
        for (Optional<String> split : splits) {
            parts.add(survey(split));
        }
        parts.stream()
                .flatMap(part -> part.metadata.leftOut().stream())
                .distinct()
                .forEach(what -> err.println("sheaf: leaving out metadata: " + what));
        List<String> names = choice.split == null && style.isFolder(output) ? Sheaf.splits(input) : List.of();
        long rows = parts.stream().mapToLong(Part::rows).sum();
        long bytes;
        try (Interruption interruption = new Interruption();
                ProgressBar bar = new ProgressBar(err, quiet ? 0 : screen.errorWidth(), rows)) {
            IntConsumer progress = done -> {
                interruption.check();
                bar.advance(done);
            };
            Part first = parts.get(0);
            bytes = names.isEmpty() ? copy(first, first.type, output, progress) : copySplits(parts, names, progress);
        }
        if (!quiet) {
            out.println(Text.printable(output.toString()) + ": " + Amounts.count(rows, "row")
                    + (names.isEmpty() ? "" : " in " + Amounts.count(names.size(), "split")) + ", "
                    + Amounts.size(bytes));
        }
    }

    /** Opens a split, so that whatever its schema has against it is refused before anything is written. */
    private Part survey(Optional<String> split) throws IOException {
        ReadOptions options = choice.options(input, split);
        try (Dataset<?, StructColumn> data = Sheaf.open(input, skipUnsupported ? options.skipUnsupported() : options)) {
            Guard.keepApart(Datasets.filesOf(data), output);
            Sheaf.unsupportedColumns(input, options)
                    .forEach((column, type) -> err.println("sheaf: leaving out " + Text.quote(column)
                            + ", of the unsupported type " + Text.printable(type)));
            StructType type = Datasets.typeOf(data);
            List<Shard> shards =
                    Shards.open(List.of(input), split.orElse(null), Path.of(System.getProperty("java.io.tmpdir")));
            return new Part(
                    options, type, data.size(), new Carried(input, shards, data.size(), style.schemaOf(type, output)));
        }
    }

    private long copySplits(List<Part> parts, List<String> names, IntConsumer progress) throws IOException {
        SharedLabels labels = new SharedLabels(parts.stream().map(Part::type).toList());
        long bytes = 0;
        try (SplitFolder folder = new SplitFolder(output, names, style.overwrite)) {
            for (int i = 0; i < names.size(); i++) {
                Part part = parts.get(i);
                bytes += copy(part, labels.applyTo(part.type), folder.placeOf(i), progress);
            }
            folder.commit();
        }
        return bytes;
    }

    private long copy(Part part, StructType type, Path target, IntConsumer progress) {
        Codec<?, StructColumn> codec = Codec.of(StructColumn.mapping(type));
        try (Dataset<?, StructColumn> source = codec.open(input, part.options);
                RecordWriter<?, StructColumn> writer =
                        codec.writer(target, part.metadata.addTo(style.options(output)))) {
            try {
                for (StructColumn chunk : source.chunks()) {
                    writer.writeBatch(chunk);
                    progress.accept(chunk.size());
                }
                writer.commit();
                return writer.bytes();
            } finally {
                // The input still has the rows, so no partial file is kept.
                writer.abort();
            }
        }
    }
}

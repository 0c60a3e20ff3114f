package dev.sheaf.cli;

import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.cli.output.Guard;
import dev.sheaf.cli.picture.ContactSheet;
import dev.sheaf.cli.show.RowPrinter;
import dev.sheaf.cli.terminal.Amounts;
import dev.sheaf.cli.terminal.Screen;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "head", description = "Prints the first rows, or draws their images.")
@SuppressWarnings("NullAway.Init") // The parser sets the required arguments.
final class HeadCommand implements Action {
    private static final int PRINTED = 10;
    private static final int DRAWN = 32;

    @Parameters(
            paramLabel = "PATH",
            description = "A file or folder. Of several splits, train or else the first is shown.")
    Path path;

    @Option(
            names = {"-n", "--rows"},
            paramLabel = "N",
            description = "How many rows: " + PRINTED + " by default, or " + DRAWN + " with --png.")
    @Nullable
    Long rows;

    @Mixin
    final Choice choice = new Choice();

    @Option(names = "--vertical", description = "Give each value a line of its own.")
    boolean vertical;

    @Option(
            names = "--png",
            paramLabel = "FILE",
            description = "Draw a contact sheet of a column of tensors (HW, CHW or HWC) or encoded images.")
    @Nullable
    Path png;

    @Option(names = "--overwrite", description = "Replace FILE if it exists.")
    boolean overwrite;

    @Spec
    CommandSpec spec;

    private final PrintWriter out;
    private final Screen screen;

    HeadCommand(PrintWriter out, Screen screen) {
        this.out = out;
        this.screen = screen;
    }

    @Override
    public void run() throws IOException {
        long wanted = rows != null ? rows : png == null ? PRINTED : DRAWN;
        if (wanted < 0 || (png != null && (wanted == 0 || wanted > ContactSheet.MOST_ROWS))) {
            String range = png == null ? "0 or more" : "from 1 to " + ContactSheet.MOST_ROWS + " with --png";
            throw new ParameterException(spec.commandLine(), "--rows must be " + range + ", but is " + wanted);
        }
        List<Optional<String>> splits = choice.splits(path);
        Optional<String> split = splits.contains(Optional.of("train")) ? Optional.of("train") : splits.get(0);
        ReadOptions options = choice.options(path, split).skipUnsupported();
        try (Dataset<?, StructColumn> data = Sheaf.head(path, wanted, options);
                Dataset<?, ?> whole = Sheaf.open(path, options.columns())) {
            String shown = Amounts.count(data.size()) + " of " + Amounts.count(whole.size(), "row")
                    + split.map(name -> " in split " + Text.quote(name)).orElse("");
            if (png != null) {
                draw(data, png, shown);
                return;
            }
            RowPrinter printer = new RowPrinter(out, Datasets.typeOf(data), screen.outputWidth(), vertical);
            Datasets.forEachChunk(data, printer::add);
            printer.finish();
            out.println();
            out.println(shown + (splits.size() > 1 ? "; --split takes " + Text.list(Sheaf.splits(path)) : ""));
            Sheaf.unsupportedColumns(path, options)
                    .forEach((column, type) -> out.println(
                            "Left out: " + Text.quote(column) + ", of the unsupported type " + Text.printable(type)));
        }
    }

    private void draw(Dataset<?, StructColumn> data, Path target, String shown) throws IOException {
        Guard.keepApart(Datasets.filesOf(data), target);
        if (Guard.isTaken(target) && !overwrite) {
            throw Guard.taken(target);
        }
        for (ContactSheet sheet : ContactSheet.candidates(Datasets.typeOf(data))) {
            Datasets.forEachChunk(data, sheet::add);
            if (sheet.images() > 0) {
                Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
                Files.write(target, sheet.toPng());
                int crossedOut = sheet.rows() - sheet.images();
                out.println(Text.printable(target.toString()) + ": column " + Text.quote(sheet.column()) + ", " + shown
                        + (crossedOut == 0 ? "" : "; " + crossedOut + " with no image crossed out"));
                return;
            }
        }
        throw new SchemaException(
                Text.printable(path.toString()) + ": found no image in " + shown
                        + "; --png draws numbers shaped HW, CHW or HWC with up to 4 channels, and PNG, JPEG, GIF, BMP or TIFF bytes");
    }
}

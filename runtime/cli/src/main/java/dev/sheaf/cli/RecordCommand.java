package dev.sheaf.cli;

import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.cli.source.SourceFile;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.Text;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "record", description = "Prints the Java record that reads this data.")
@SuppressWarnings("NullAway.Init") // The parser sets the required arguments.
final class RecordCommand implements Action {
    @Parameters(paramLabel = "PATH", description = "A file or folder. The record fits all its splits.")
    Path path;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The record's name; Row by default. Save it as NAME.java.")
    String name = "Row";

    @Option(names = "--package", paramLabel = "NAME", description = "Its package; none by default.")
    @Nullable
    String inPackage;

    @Mixin
    final Choice choice = new Choice();

    @Option(
            names = "--unicode",
            description = "Do not escape letters outside ASCII. The compiler must then read UTF-8.")
    boolean unicode;

    @Spec
    CommandSpec spec;

    private final PrintWriter out;
    private final PrintWriter err;

    RecordCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        if (!SourceFile.isRecordName(name)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--name must be a capitalized Java name in ASCII that"
                            + " hides no common type, such as Digit, but is " + Text.quote(name));
        }
        if (inPackage != null && !SourceFile.isPackageName(inPackage)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--package must be a Java package in ASCII, such as" + " org.example.data, but is "
                            + Text.quote(inPackage));
        }
        ReadOptions options = choice.joinedOptions(path).skipUnsupported();
        try (Dataset<?, StructColumn> data = Sheaf.open(path, options)) {
            SourceFile file = new SourceFile(name);
            out.print(file.write(Datasets.profile(data), Sheaf.unsupportedColumns(path, options), inPackage, !unicode));
            out.flush();
            if (!file.leftOut().isEmpty()) {
                err.println("sheaf: the record leaves out " + Text.list(file.leftOut()) + "; its comments say why");
            }
        }
    }
}

package dev.sheaf.cli;

import dev.sheaf.cli.terminal.RealScreen;
import dev.sheaf.cli.terminal.Screen;
import dev.sheaf.cli.terminal.StandardOutput;
import dev.sheaf.errors.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Starts the command. Stateless. */
@Command(
        name = "sheaf",
        description = "Looks into Arrow and Parquet files and Hugging Face folders, and converts them.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        scope = ScopeType.INHERIT,
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(arguments, new StandardOutput(), System.err, new RealScreen()));
    }

    /** Runs a command line, and gives its exit code. */
    static int run(String[] arguments, OutputStream output, OutputStream errors, Screen screen) {
        PrintWriter out = new PrintWriter(output, false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(errors, true, StandardCharsets.UTF_8);
        try {
            CommandLine parsed = parser(out, err, screen);
            CommandLine.ParseResult result = parsed.parseArgs(arguments);
            if (!CommandLine.printHelpIfRequested(result)) {
                if (!result.hasSubcommand()) {
                    parsed.usage(err);
                    return MISUSED;
                }
                ((Action) result.subcommand().commandSpec().userObject()).run();
            }
            out.flush();
            return 0;
        } catch (StandardOutput.ClosedPipe e) {
            return 0;
        } catch (ParameterException e) {
            err.println("sheaf: " + Text.printable(String.valueOf(e.getMessage())));
            UnmatchedArgumentException.printSuggestions(e, err);
            err.println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return MISUSED;
        } catch (IOException | RuntimeException | Error e) {
            err.println("sheaf: " + Failures.explain(e));
            if (System.getenv("SHEAF_DEBUG") != null) {
                e.printStackTrace(err);
            }
            return FAILED;
        }
    }

    private static CommandLine parser(PrintWriter out, PrintWriter err, Screen screen) {
        CommandLine parser = new CommandLine(new Main());
        parser.getCommandSpec().versionProvider(version());
        return parser.addSubcommand(new InspectCommand(out))
                .addSubcommand(new HeadCommand(out, screen))
                .addSubcommand(new RecordCommand(out, err))
                .addSubcommand(new ConvertCommand(out, err, screen))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(out)
                .setErr(err);
    }

    private static IVersionProvider version() {
        return () -> {
            try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
                return new String[] {"sheaf " + new String(in.readAllBytes(), StandardCharsets.UTF_8).strip()};
            }
        };
    }
}

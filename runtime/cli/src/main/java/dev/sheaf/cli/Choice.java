package dev.sheaf.cli;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which splits and columns are read. */
final class Choice {
    @Option(names = "--split", paramLabel = "NAME", description = "Only this split of a folder.")
    @Nullable
    String split;

    @Option(
            names = {"-c", "--columns"},
            paramLabel = "A,B",
            description = "Only these columns, in this order. Write a comma in a name as \\,")
    List<String> columns = new ArrayList<>();

    @Option(
            names = {"-x", "--exclude"},
            paramLabel = "A,B",
            description = "All columns but these.")
    List<String> excluded = new ArrayList<>();

    /** The chosen splits in order. Where a path has none, one with no name stands for it. */
    List<Optional<String>> splits(Path path) {
        List<String> names = split == null ? Sheaf.splits(path) : List.of(split);
        return names.isEmpty()
                ? List.of(Optional.empty())
                : names.stream().map(Optional::of).toList();
    }

    /** The options that read the chosen columns of one split. */
    ReadOptions options(Path path, Optional<String> name) {
        return narrowed(path, name.map(ReadOptions.defaults()::split).orElse(ReadOptions.defaults()));
    }

    /** The options that read the chosen columns of all chosen splits, end to end. */
    ReadOptions joinedOptions(Path path) {
        return split == null ? narrowed(path, ReadOptions.defaults().allSplits()) : options(path, Optional.of(split));
    }

    private ReadOptions narrowed(Path path, ReadOptions all) {
        if (excluded.isEmpty()) {
            return columns.isEmpty() ? all : all.columns(names(columns));
        }
        List<String> present = Sheaf.columnNames(path, all);
        Set<String> unwanted = Set.copyOf(names(excluded));
        for (String name : unwanted) {
            if (!present.contains(name)
                    && !Sheaf.columnNames(path, all.allSplits()).contains(name)) {
                throw new SchemaException(Text.printable(path.toString()) + ": there is no column " + Text.quote(name)
                        + " to exclude; the columns are " + Text.list(present));
            }
        }
        List<String> wanted = columns.isEmpty() ? present : names(columns);
        return all.columns(
                wanted.stream().filter(name -> !unwanted.contains(name)).toList());
    }

    private static List<String> names(List<String> arguments) {
        return arguments.stream()
                .flatMap(argument -> Arrays.stream(argument.split("(?<!\\\\),", -1)))
                .map(name -> name.replace("\\,", ","))
                .distinct()
                .toList();
    }
}

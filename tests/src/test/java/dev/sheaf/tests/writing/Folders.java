package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Looks into the folders that tests write. */
final class Folders {
    private Folders() {}

    /** Every name in a folder, hidden ones too, sorted. */
    static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** The one hidden entry of a folder. */
    static Path hidden(Path folder) throws IOException {
        List<String> hidden =
                names(folder).stream().filter(name -> name.startsWith(".")).toList();
        assertThat(hidden).hasSize(1);
        return folder.resolve(hidden.get(0));
    }
}

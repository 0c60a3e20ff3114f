package dev.sheaf.cli.output;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Refuses an output that would harm the input. It sees through links. Stateless. */
public final class Guard {
    private static final int MOST_LINKS = 40;

    private Guard() {}

    /** Refuses an output that is one of these files, or a folder that holds one. */
    public static void keepApart(List<Path> inputs, Path output) throws IOException {
        Path place = real(output.toAbsolutePath(), MOST_LINKS);
        if (!Files.exists(place)) {
            return;
        }
        for (Path input : inputs) {
            if (Files.isSameFile(input, place)) {
                throw refusal(output, "is the input itself");
            }
            // An input that is a link lies both where it stands and where it leads.
            if (input.toRealPath().startsWith(place)
                    || input.toAbsolutePath().resolveSibling("").toRealPath().startsWith(place)) {
                throw refusal(output, "holds the input " + Text.quote(input.toString()));
            }
        }
    }

    /** Refuses an output in the input's folder, which would from then on be read as a part of it. */
    public static void keepOutside(Path input, Path output) throws IOException {
        if (Files.isDirectory(input)
                && real(output.toAbsolutePath(), MOST_LINKS).startsWith(input.toRealPath())) {
            throw refusal(output, "would change the input folder " + Text.quote(input.toString()));
        }
    }

    /** Where an absolute path will lead once a writer has made its missing folders. */
    private static Path real(Path path, int linksLeft) throws IOException {
        Path parent = path.getParent();
        if (parent == null || Files.exists(path)) {
            return path.toRealPath();
        }
        Path place = real(parent, linksLeft).resolve(path.getFileName()).normalize();
        if (!Files.isSymbolicLink(place)) {
            return place;
        }
        if (linksLeft == 0) {
            throw refusal(path, "its links lead in a circle");
        }
        return real(place.resolveSibling(Files.readSymbolicLink(place)), linksLeft - 1);
    }

    public static boolean isTaken(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** The refusal of an output that exists. */
    public static StorageException taken(Path output) {
        return new StorageException(
                output.toString(), "exists already; write to another path, or add --overwrite", null);
    }

    private static StorageException refusal(Path output, String why) {
        return new StorageException(output.toString(), why + "; write to another path", null);
    }
}

package dev.sheaf.internal.output;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** The file system's part in writing safely. */
final class Disk {
    private static final int MOST_LINKS = 40;
    /** At four bytes each, this many leave room for the rest of a hidden name within the usual 255. */
    private static final int NAME_POINTS = 40;

    interface Action {
        void run() throws IOException;
    }

    private Disk() {}

    /** Where a path leads through any links, whether or not something is there. Makes its missing parents. */
    static Path resolve(Path path) throws IOException {
        if (Files.exists(path)) {
            return path.toRealPath();
        }
        Path place = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(place); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links lead in a circle");
            }
            place = place.resolveSibling(Files.readSymbolicLink(place));
        }
        Path parent = parentOf(place);
        if (!Files.isDirectory(parent)) {
            try {
                Files.createDirectories(parent);
            } catch (FileAlreadyExistsException e) {
                throw new NotDirectoryException(e.getFile());
            }
        }
        return place;
    }

    static Path parentOf(Path path) {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    /** Sixteen hex digits that no other writer has. */
    static String token() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong() ^ System.nanoTime());
    }

    /** A fresh name that readers of a folder skip, and that shows which target it is for. */
    static String hiddenName(Path target) {
        String name = String.valueOf(target.getFileName());
        int kept = Math.min(NAME_POINTS, name.codePointCount(0, name.length()));
        return "." + name.substring(0, name.offsetByCodePoints(0, kept)) + "." + token() + ".partial";
    }

    /** Lets a replacement be read by those who could read the old one, where the file system has the notion. */
    static void copyPermissions(Path old, Path fresh) {
        PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
        try {
            if (view != null) {
                Files.setPosixFilePermissions(fresh, view.readAttributes().permissions());
            }
        } catch (IOException e) {
            // Nothing is being replaced, or this mount has the same permissions for every file.
        }
    }

    /** Writes a small new file through to disk. */
    static void write(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        force(file, StandardOpenOption.WRITE);
    }

    static void replace(Path source, Path target) throws IOException {
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Moves a file in one step, or throws {@link FileAlreadyExistsException}. */
    static void moveIfAbsent(Path source, Path target) throws IOException {
        try {
            // A move looks first and renames then, so it could replace a file that came in between.
            Files.createLink(target, source);
        } catch (FileAlreadyExistsException e) {
            throw e;
        } catch (IOException | UnsupportedOperationException noLinksHere) {
            Files.move(source, target);
            return;
        }
        delete(source);
    }

    /** Makes a folder's entries last through a loss of power. */
    static void forceFolder(Path folder) {
        try {
            force(folder, StandardOpenOption.READ);
        } catch (IOException | UnsupportedOperationException e) {
            // Windows and some mounts cannot open a folder.
        }
    }

    private static void force(Path path, StandardOpenOption access) throws IOException {
        try (FileChannel channel = FileChannel.open(path, access)) {
            uninterrupted(() -> channel.force(true));
        }
    }

    /** Deletes a file or an empty folder if it can. */
    static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // What stays behind is hidden or unlisted, so it harms no reader.
        }
    }

    /** A file channel closes when an interrupted thread uses it, which would lose the rows of a cancelled job. */
    static void uninterrupted(Action action) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            action.run();
        } finally {
            restoreInterrupt(interrupted);
        }
    }

    static void restoreInterrupt(boolean interrupted) {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

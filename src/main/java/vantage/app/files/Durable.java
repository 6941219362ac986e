package vantage.app.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes files whole or not at all: first under a passing name, and then, once on the disk, under the real one. */
public final class Durable {
    /** How the name of a file ends while it is being written. */
    public static final String PART = ".part";

    private static final int BUFFER_BYTES = 1 << 16;

    private Durable() {}

    /** Returns once the bytes have reached the disk. */
    public static void write(Path part, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part), BUFFER_BYTES)) {
            content.writeTo(out);
        }
        force(part);
    }

    public static void force(Path file) throws IOException {
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(false);
        }
    }

    /** A reader of {@code target} finds its old content or its new, and never a mixture. */
    public static void rename(Path part, Path target) throws IOException {
        Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** For a file that only one process writes at a time. */
    public static void replace(Path target, Content content) throws IOException {
        Path part = target.resolveSibling(target.getFileName() + PART);
        write(part, content);
        rename(part, target);
    }

    /**
     * Makes a file's name outlast a power cut, with those of its folders up to and including {@code top}. A rename alone
     * does not. This waits for the disk, so it is for files that cannot be made again.
     */
    public static void anchor(Path file, Path top) {
        Path last = top.toAbsolutePath();
        for (Path named = file.toAbsolutePath();
                named.startsWith(last) && named.getParent() != null;
                named = named.getParent()) {
            try (FileChannel folder = FileChannel.open(named.getParent(), StandardOpenOption.READ)) {
                folder.force(true);
            } catch (IOException notOnThisPlatform) {
                // Windows cannot open a folder, and some shared drives cannot flush one.
            }
        }
    }

    /** Clears away what a writer that died left in this folder. */
    public static void discardParts(Path folder) throws IOException {
        try (var parts = Files.newDirectoryStream(folder, "*" + PART)) {
            for (Path part : parts) {
                Files.delete(part);
            }
        }
    }
}

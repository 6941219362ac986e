package vantage.app.endurance;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A file system in memory that is mounted for one run, so that filling it harms nothing else. Mounting needs root. */
final class SmallDisk implements AutoCloseable {
    private final Path path;
    private final int megabytes;
    private final boolean mounted;

    /** Where it cannot be mounted it is a plain folder, which is never filled. */
    SmallDisk(Path path, int megabytes) throws IOException {
        this.path = Files.createDirectories(path);
        this.megabytes = megabytes;
        mounted = asRoot("mount", "-t", "tmpfs", "-o", "size=" + megabytes + "m", "tmpfs", path.toString());
    }

    Path path() {
        return path;
    }

    boolean canBeFilled() {
        return mounted;
    }

    /** Also takes whatever room has been freed since the last call. */
    void fill() throws IOException {
        assertThat(mounted).isTrue();
        assertThat(Files.getFileStore(path).getTotalSpace()).isEqualTo((long) megabytes << 20);
        byte[] block = new byte[1 << 20];
        try (OutputStream ballast = Files.newOutputStream(ballast(), CREATE, APPEND)) {
            for (int written = 0; written <= megabytes; written++) {
                ballast.write(block);
            }
        } catch (IOException full) {
            return;
        }
        throw new AssertionError("the disk took more than its size");
    }

    void free() throws IOException {
        Files.delete(ballast());
    }

    @Override
    public void close() {
        assertThat(!mounted || asRoot("umount", "--lazy", path.toString())).isTrue();
    }

    private Path ballast() {
        return path.resolve("ballast");
    }

    private static boolean asRoot(String... command) {
        Stream<String> prefix = System.getProperty("user.name").equals("root") ? Stream.of() : Stream.of("sudo", "-n");
        return Shell.succeeds(Stream.concat(Stream.concat(Stream.of("env"), prefix), Stream.of(command))
                .toArray(String[]::new));
    }
}

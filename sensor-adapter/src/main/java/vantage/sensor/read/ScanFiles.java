package vantage.sensor.read;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;

/**
 * Reads scans in any known format. A file's name says which. Each method that reads throws a {@link BadScanException}
 * if the file is missing, damaged, ambiguous, too large or without points.
 */
public final class ScanFiles {
    private ScanFiles() {}

    /** The endings of the names that can be read, such as {@code .ply}. */
    public static List<String> endings() {
        return Format.ALL.stream().flatMap(format -> format.endings().stream()).toList();
    }

    /** Whether a file of this name is taken for a scan. Hidden files, which macOS leaves beside copies, are not. */
    public static boolean isScan(String name) {
        return !Source.lastPart(name).startsWith(".") && Format.of(name).isPresent();
    }

    public static String mediaTypeOf(String name) {
        return Format.of(name).map(Format::mediaType).orElse("application/octet-stream");
    }

    /** Reads a file under its own name. If it holds several scans, they are joined where their poses put them. */
    public static ScanFile read(Path file) {
        Path name = file.getFileName();
        return read(file, (name == null ? file : name).toString());
    }

    /** As {@link #read(Path)}, under the name that its owner knows it by. If it is stored under another, it has no companions. */
    public static ScanFile read(Path file, String name) {
        return read(Source.ofStored(file, name));
    }

    /** As {@link #read(Path)}, for a file whose companions may lie elsewhere. */
    public static ScanFile read(Source source) {
        List<ScanFile> scans = new ArrayList<>();
        // The images of a ZIP are gone once it has been read.
        readEach(source, scan -> scans.add(Unzipped.isZip(source.name()) ? scan.withTextureOnPoints() : scan));
        return scans.size() == 1 ? scans.get(0) : joined(scans, source.name());
    }

    /**
     * Hands over the scans of a file, or of all the files in a ZIP, one at a time, and keeps none of them.
     *
     * @return a sentence for each thing that makes the result poorer than expected, such as a missing texture
     */
    public static List<String> readEach(Source source, Consumer<ScanFile> receiver) {
        return opened(source, input -> {
            if (input.bytesLeft() == 0) {
                throw input.faultOfFile("the file is empty, so it has no points", BadScanException.COPY_AGAIN);
            }
            if (Unzipped.isZip(source.name())) {
                return readZip(source, receiver);
            }
            Format format = Format.of(source.name())
                    .orElseThrow(() -> input.faultOfFile(
                            "this kind of file cannot be read",
                            "Export the scan as one of " + String.join(", ", endings()) + "."));
            var contents = new Contents(input, format.name(), receiver);
            format.reader().read(input, contents);
            return contents.endFile();
        });
    }

    /** Reads a file in some way, and puts any failure of the disk into its owner's words. */
    static <T> T opened(Source source, IOFunction<Input, T> reading) {
        String name = source.name();
        if (!Files.isRegularFile(source.file())) {
            String cause = Files.isDirectory(source.file()) ? "this is a folder, not a file" : "there is no such file";
            throw new BadScanException(name, cause, "Check the name and the folder.");
        }
        try (Input input = new Input(source)) {
            return reading.apply(input);
        } catch (AccessDeniedException e) {
            throw new BadScanException(name, "you are not allowed to read this file", "Check its permissions.");
        } catch (IOException e) {
            throw new BadScanException(
                    name, "the file could not be read (" + e.getMessage() + ")", "Check the disk and try again.");
        }
    }

    private static List<String> readZip(Source zip, Consumer<ScanFile> receiver) throws IOException {
        try (Unzipped unzipped = Unzipped.of(zip.file(), zip.name())) {
            List<Source> scans = unzipped.members().stream()
                    .filter(member -> isScan(member.name()))
                    .toList();
            if (scans.isEmpty()) {
                throw new BadScanException(
                        zip.name(),
                        "the ZIP holds no scans",
                        "Pack files that end in " + String.join(", ", endings()) + ".");
            }
            List<String> doubts = new ArrayList<>();
            scans.forEach(scan -> doubts.addAll(readEach(scan, receiver)));
            return doubts;
        }
    }

    private static ScanFile joined(List<ScanFile> scans, String name) {
        List<String> units = scans.stream()
                .map(ScanFile::units)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (units.size() > 1) {
            throw new BadScanException(
                    name,
                    "its scans state different units (" + String.join(", ", units) + "), so they do not make one model",
                    "Give one of them at a time.");
        }
        PointCloud points =
                PointCloud.joined(scans.stream().map(ScanFile::points).toList());
        int[] corners =
                new int[3 * scans.stream().mapToInt(ScanFile::triangleCount).sum()];
        boolean[] filled = new boolean[points.size()];
        int firstPoint = 0;
        int at = 0;
        for (ScanFile scan : scans) {
            for (int corner : scan.mesh().corners()) {
                corners[at++] = firstPoint + corner;
            }
            for (int point = 0; point < scan.points().size(); point++) {
                filled[firstPoint++] = scan.mesh().isFilled(point);
            }
        }
        ScanFile first = scans.get(0);
        boolean sameUnits = scans.stream().allMatch(scan -> Objects.equals(scan.units(), first.units()));
        int dropped = scans.stream().mapToInt(ScanFile::droppedPoints).sum();
        var mesh = new Mesh(points, corners, filled);
        return new ScanFile(name, first.format(), mesh, sameUnits ? first.units() : null, dropped, null, null);
    }
}

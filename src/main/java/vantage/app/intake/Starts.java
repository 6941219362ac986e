package vantage.app.intake;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.sensor.read.PoseFiles;
import vantage.sensor.read.PoseFiles.Entry;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.Source;
import vantage.sensor.read.StatedPose;

/** Finds the scan that each line of a log or a project speaks of. They were written on another computer. */
public final class Starts {
    private static final StatedPose AS_READ = new StatedPose(Pose.IDENTITY, null);
    private static final int MOST_NAMED = 5;

    private final Map<String, StatedPose> byFile;

    private Starts(Map<String, StatedPose> byFile) {
        this.byFile = byFile;
    }

    /** Reads the lists of poses that came with these files of scans. */
    public static Starts read(List<Source> poseFiles, List<String> scanFiles, Consumer<String> doubts) {
        Map<String, StatedPose> byFile = new HashMap<>();
        for (Source poseFile : poseFiles) {
            List<Entry> entries = PoseFiles.read(poseFile);
            if (entries.isEmpty()) {
                doubts.accept(poseFile.name() + " names no scan, so no pose was taken from it."
                        + " Give each scan a line with its file's name and the table's angle.");
            }
            among(scanFiles, entries, doubts).forEach((file, pose) -> byFile.merge(file, pose, Starts::combined));
        }
        return new Starts(byFile);
    }

    /** What the entries say of each of these files. One that names none of them, or several, is not used. */
    public static Map<String, StatedPose> among(List<String> files, List<Entry> entries, Consumer<String> doubts) {
        Map<String, StatedPose> byFile = new HashMap<>();
        int unused = 0;
        for (Entry entry : entries) {
            List<String> meant = meantBy(entry.file(), files);
            boolean used = meant.size() == 1 && byFile.putIfAbsent(meant.get(0), entry.pose()) == null;
            if (!used && unused++ < MOST_NAMED) {
                doubts.accept(entry.where() + ": the pose of " + plain(entry.file()) + " was not used, since "
                        + (meant.isEmpty() ? "no scan has that name." : "that name is there more than once."));
            }
        }
        return byFile;
    }

    /** Scans that share a file, or bring their own pose, are read into the frame that the file gives them. */
    public StatedPose of(String file, ScanFile scan) {
        boolean posed = scan.fileFromScanner() != null && !Pose.IDENTITY.equals(scan.fileFromScanner());
        return byFile.getOrDefault(file, posed || !scan.name().equals(file) ? AS_READ : StatedPose.NONE);
    }

    /** By the end of the path, else by the file's name, else by that name without its ending. */
    public static List<String> meantBy(String written, List<String> files) {
        String path = "/" + folded(written).replaceFirst("^(\\.{1,2}/)++", "");
        String name = Source.lastPart(path);
        return Stream.<Predicate<String>>of(
                        file -> ("/" + file).endsWith(path),
                        file -> Source.lastPart(file).equals(name),
                        file -> Source.lastPart(file)
                                .replaceFirst("\\.[^.]*$", "")
                                .equals(name))
                .map(test ->
                        files.stream().filter(file -> test.test(folded(file))).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String folded(String path) {
        return path.toLowerCase(Locale.ROOT).replace('\\', '/');
    }

    /** Without the folders of the computer that wrote it, since doubts are published. */
    private static String plain(String written) {
        return Source.lastPart(written).replaceAll("\\p{C}", "?");
    }

    private static StatedPose combined(StatedPose first, StatedPose second) {
        return new StatedPose(
                first.commonFromScan() == null ? second.commonFromScan() : first.commonFromScan(),
                first.tableDegrees() == null ? second.tableDegrees() : first.tableDegrees());
    }
}

package vantage.sensor.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import vantage.engine.math.Pose;

/** Reads the poses that a MeshLab project or a turntable's log gives to scans. It opens none of the files named. */
public final class PoseFiles {
    static final int MOST_ENTRIES = 10_000;
    private static final Pattern NAME =
            Pattern.compile("(?i)[^.].*\\.(aln|mlp)|([^.].*[^a-z]|)(turntable|poses|angles).*\\.(csv|tsv|txt|log)");

    /**
     * What is said of one scan.
     *
     * @param file as it is written there, perhaps with folders or without an ending
     * @param where the file and line, for a message
     */
    public record Entry(String file, StatedPose pose, String where) {}

    private PoseFiles() {}

    public static boolean isPoseFile(String name) {
        return NAME.matcher(Source.lastPart(name)).matches();
    }

    /** Throws a {@link BadScanException} if the file is missing, damaged or ambiguous. */
    public static List<Entry> read(Source source) {
        String name = source.name().toLowerCase(Locale.ROOT);
        return ScanFiles.opened(source, input -> {
            if (name.endsWith(".mlp")) {
                return readProject(input);
            }
            return name.endsWith(".aln") ? readAlignment(input) : TurntableLog.read(input);
        });
    }

    /** Takes the first three rows of a matrix that acts on column vectors. */
    static StatedPose matrix(List<Double> numbers, String where) {
        double[][] rows = new double[3][4];
        for (int at = 0; at < 12 && at < numbers.size(); at++) {
            rows[at / 4][at % 4] = numbers.get(at);
        }
        boolean whole = numbers.size() == 12
                || (numbers.size() == 16 && numbers.subList(12, 15).stream().allMatch(value -> Math.abs(value) < 1e-6));
        if (!whole || !StoredPoses.isRigid(Pose.ofRows(rows))) {
            throw new BadScanException(
                    where,
                    "the matrix is not a turn and a shift, given row by row",
                    "If it scales the scan, apply it to the scan and save both again. Or leave this file out.");
        }
        return new StatedPose(StoredPoses.tidied(Pose.ofRows(rows)), null);
    }

    private static List<Entry> readProject(Input input) throws IOException {
        if (input.bytesLeft() > Xml.MOST_BYTES) {
            throw input.faultOfFile("the project is longer than 16 MB", "Save it without its photographs' cameras.");
        }
        List<Entry> entries = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(input.source().file())) {
            for (Xml mesh :
                    Xml.read(bytes, input.source().name()).required("MeshGroup").children()) {
                mesh.child("MLMatrix44").ifPresent(matrix -> {
                    List<Double> numbers = Pattern.compile("\\s+")
                            .splitAsStream(matrix.text().toString().strip())
                            .limit(17)
                            .map(written -> matrix.number(written.replace(',', '.')))
                            .toList();
                    entries.add(
                            new Entry(mesh.attribute("filename", ""), matrix(numbers, matrix.where()), mesh.where()));
                });
            }
        }
        return entries;
    }

    /** A count; then for each scan its name, a comment and four rows. */
    private static List<Entry> readAlignment(Input input) throws IOException {
        Fields fields = Fields.words(input, ' ');
        long count = fields.nextLine() ? fields.nextCount() : 0;
        if (count > MOST_ENTRIES) {
            throw input.damaged("the file promises over 10,000 scans");
        }
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < count) {
            String file = fields.nextLine() ? input.lineText() : "";
            String where = input.where();
            List<Double> numbers = new ArrayList<>();
            while (numbers.size() < 16) {
                if (numbers.size() % 4 == 0 && !fields.nextLine()) {
                    throw input.endsAfter(entries.size(), count, "scans");
                }
                numbers.add(fields.nextNumber());
            }
            entries.add(new Entry(file, matrix(numbers, where), where));
        }
        if (fields.nextLine() && !input.lineText().equals("0")) {
            throw input.goesOnAfter(count, "scans");
        }
        return entries;
    }
}

package vantage.app.photogrammetry;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import vantage.app.BadInputException;
import vantage.app.files.YamlFile;
import vantage.sensor.read.Source;

/** The numbers in OpenCV's calibration files. OpenCV leaves their names to whoever saves them, so the usual ones are known. */
final class CalibrationValues {
    static final String SAVE_AGAIN = "Save K1, D1, K2, D2, R and T as OpenCV's stereoCalibrate returns them.";

    /** OpenCV's first line is no valid directive, and its tag says nothing that the keys do not. */
    private static final Pattern DIALECT = Pattern.compile("(?m)^\\h*%YAML.*|!!opencv-matrix");

    private static final int GLANCE_BYTES = 1 << 16;
    private static final Pattern KEY = Pattern.compile("(?m)^\\h*\"?(\\w+)\"?\\h*:");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");

    /** What a key can mean. */
    enum Term {
        K1(Term.MATRIX, "1|l|left"),
        K2(Term.MATRIX, "2|r|right"),
        D1(Term.DISTORTION, "1|l|left"),
        D2(Term.DISTORTION, "2|r|right"),
        R("r|rot|rvec|rotation(matrix)?", ""),
        T("t|trans|tvec|translation(vector)?", ""),
        WIDTH("(image)?width", ""),
        HEIGHT("(image)?height", ""),
        SIZE("(image)?size", "");

        private static final String MATRIX = "k|m|cm|mtx|cameramatrix|intrinsics?";
        private static final String DISTORTION = "d|dist|distcoeffs|distortion(coefficients)?";

        private final Pattern keys;

        Term(String kind, String side) {
            keys = Pattern.compile("(" + kind + ")(" + side + ")|(" + side + ")(" + kind + ")");
        }

        static Optional<Term> of(String key) {
            String plain = key.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
            return Arrays.stream(values())
                    .filter(term -> term.keys.matcher(plain).matches())
                    .findFirst();
        }
    }

    private final String names;
    private final Map<Term, double[]> found = new EnumMap<>(Term.class);

    CalibrationValues(List<Source> files) {
        names = files.stream().map(Source::name).collect(Collectors.joining(", "));
        for (Source file : files) {
            String text = DIALECT.matcher(YamlFile.textOf(file.file())).replaceAll("");
            var yaml = new YamlFile(file.name(), text, "T: [-120, 0, 0]");
            for (NodeTuple entry : yaml.entries()) {
                Term.of(yaml.keyOf(entry)).ifPresent(term -> note(term, entry, yaml));
            }
        }
    }

    /** By its keys alone, so that a damaged calibration is reported and not passed over. */
    static boolean looksLike(Source file) {
        String text;
        try (InputStream in = Files.newInputStream(file.file())) {
            // Without its zeros, UTF-16 has the keys of any other encoding.
            text = new String(in.readNBytes(GLANCE_BYTES), StandardCharsets.ISO_8859_1).replace("\0", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return KEY.matcher(text)
                        .results()
                        .flatMap(key -> Term.of(key.group(1)).stream())
                        .filter(term -> term.compareTo(Term.T) <= 0)
                        .count()
                >= 2;
    }

    /** A term's numbers, row by row, of which there must be one of these counts. */
    double[] of(Term term, int... counts) {
        double[] numbers = found.get(term);
        if (numbers == null) {
            throw fault(term + " is missing", SAVE_AGAIN);
        }
        if (IntStream.of(counts).noneMatch(count -> count == numbers.length)) {
            throw fault(term + " has " + numbers.length + " numbers, and should have " + counts[0], SAVE_AGAIN);
        }
        return numbers;
    }

    /** The width and height of the pictures that were calibrated, if they are given. */
    Optional<double[]> size() {
        if (found.containsKey(Term.SIZE)) {
            return Optional.of(of(Term.SIZE, 2));
        }
        return found.containsKey(Term.WIDTH) && found.containsKey(Term.HEIGHT)
                ? Optional.of(new double[] {of(Term.WIDTH, 1)[0], of(Term.HEIGHT, 1)[0]})
                : Optional.empty();
    }

    BadInputException fault(String cause, String remedy) {
        return new BadInputException(names + ": " + cause + ". " + remedy);
    }

    private void note(Term term, NodeTuple entry, YamlFile yaml) {
        double[] numbers = numbersIn(entry.getValueNode(), 0, yaml).toArray();
        double[] earlier = found.put(term, numbers);
        if (earlier != null && !Arrays.equals(earlier, numbers)) {
            throw new BadInputException(yaml.place(entry.getKeyNode()) + ": " + term
                    + " is given a second time. Keep only one calibration.");
        }
    }

    /** A matrix as OpenCV writes it, a list of numbers, or a list of rows. */
    private static DoubleStream numbersIn(Node node, int depth, YamlFile yaml) {
        if (node instanceof MappingNode matrix && depth == 0) {
            return matrix.getValue().stream()
                    .filter(entry -> yaml.keyOf(entry).equals("data"))
                    .flatMapToDouble(entry -> numbersIn(entry.getValueNode(), 1, yaml));
        }
        if (node instanceof SequenceNode list && depth < 2) {
            return list.getValue().stream().flatMapToDouble(item -> numbersIn(item, depth + 1, yaml));
        }
        if (node instanceof ScalarNode scalar
                && NUMBER.matcher(scalar.getValue()).matches()) {
            return DoubleStream.of(Double.parseDouble(scalar.getValue()));
        }
        throw new BadInputException(yaml.place(node) + ": a number is expected here. " + SAVE_AGAIN);
    }
}

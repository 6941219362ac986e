package vantage.sensor.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Reads worldFromCamera as depth cameras' programs save it. */
final class FramePoses {
    private FramePoses() {}

    /** A matrix in a file of its own. Empty for one of infinities, which programs write when they lose track. */
    static Optional<Pose> ofFrame(Source source) {
        return ScanFiles.opened(source, input -> {
            List<Double> numbers = new ArrayList<>();
            Fields fields = Fields.words(input, ' ');
            while (numbers.size() <= 16 && fields.nextLine()) {
                numbers.addAll(numbersOf(fields));
            }
            return matrix(numbers, source.name());
        });
    }

    /** Whether a trajectory counts its frames from 0, as Redwood's and Open3D's do, and does not give their times. */
    static boolean isCounted(Source trajectory) {
        return trajectory.name().toLowerCase(Locale.ROOT).endsWith(".log");
    }

    /** Redwood's three counts and a matrix for each frame, or TUM's lines of "time tx ty tz qx qy qz qw". */
    static NavigableMap<BigDecimal, Pose> ofTrajectory(Source source) {
        return ScanFiles.opened(source, input -> {
            NavigableMap<BigDecimal, Pose> poses = new TreeMap<>();
            Fields fields = Fields.words(input, ' ');
            boolean counted = isCounted(source);
            for (int frame = 0; fields.nextLine(); frame++) {
                List<Double> line = numbersOf(fields);
                if (line.size() != (counted ? 3 : 8) || !line.stream().allMatch(Double::isFinite)) {
                    throw input.fault(
                            "this is no line of a TUM or Redwood trajectory",
                            "Leave the file out: poses are optional.");
                }
                if (counted) {
                    List<Double> numbers = new ArrayList<>();
                    for (int row = 0; row < 4 && fields.nextLine(); row++) {
                        numbers.addAll(numbersOf(fields));
                    }
                    BigDecimal count = BigDecimal.valueOf(frame);
                    matrix(numbers, input.where()).ifPresent(pose -> poses.put(count, pose));
                } else {
                    poses.put(BigDecimal.valueOf(line.get(0)), StoredPoses.of(line.get(7), at(line, 4), at(line, 1)));
                }
            }
            return poses;
        });
    }

    static List<Double> numbersOf(Fields line) {
        List<Double> numbers = new ArrayList<>();
        while (numbers.size() <= 16 && line.hasNext()) {
            numbers.add(line.nextNumber());
        }
        return numbers;
    }

    private static Optional<Pose> matrix(List<Double> numbers, String where) {
        return numbers.stream().allMatch(Double::isFinite)
                ? Optional.ofNullable(PoseFiles.matrix(numbers, where).commonFromScan())
                : Optional.empty();
    }

    private static Vec3 at(List<Double> numbers, int first) {
        return new Vec3(numbers.get(first), numbers.get(first + 1), numbers.get(first + 2));
    }
}

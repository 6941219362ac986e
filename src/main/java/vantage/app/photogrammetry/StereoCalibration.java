package vantage.app.photogrammetry;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import vantage.app.files.NaturalOrder;
import vantage.app.photogrammetry.CalibrationValues.Term;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.rules.HousePolicy;
import vantage.rules.photo.PhotoPolicy;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.Source;

/**
 * The cameras of a stereo pair, from what OpenCV's {@code stereoCalibrate} found. The model's frame is the first
 * camera's, and its unit is that of T.
 */
public final class StereoCalibration {
    private static final Pattern NAME = Pattern.compile("(?is)(?!object\\.).*\\.ya?ml");

    private static final double ROUNDING = 0.005;

    private final CalibrationValues values;

    private StereoCalibration(CalibrationValues values) {
        this.values = values;
    }

    /** Whether a file is YAML that holds part of a calibration. */
    public static boolean isOne(Source file) {
        return NAME.matcher(Source.lastPart(file.name())).matches() && CalibrationValues.looksLike(file);
    }

    /**
     * The first camera took the picture with "left" in its name, or else the first by name.
     *
     * @param files one, or several as when intrinsics and extrinsics were saved apart
     */
    public static Solution pair(List<Source> files, List<PhotoFile> photographs) {
        var calibration = new StereoCalibration(new CalibrationValues(files));
        if (photographs.size() != 2) {
            throw calibration.values.fault(
                    "a stereo calibration is for two photographs, but there are " + photographs.size(),
                    "Hand over one pair with it, or all the photographs without it.");
        }
        List<PhotoFile> pair = photographs.stream()
                .sorted(Comparator.comparing((PhotoFile file) -> !file.name().matches("(?is).*left.*"))
                        .thenComparing(PhotoFile::name, NaturalOrder.OF_NAMES))
                .toList();
        Map<String, Camera> cameras = new LinkedHashMap<>();
        cameras.put(pair.get(0).name(), calibration.camera(pair.get(0), Term.K1, Term.D1, Pose.IDENTITY));
        cameras.put(
                pair.get(1).name(), calibration.camera(pair.get(1), Term.K2, Term.D2, calibration.secondFromFirst()));
        return new Solution(cameras, Map.of(), List.of(), List.of());
    }

    /** OpenCV reads a picture upright, and centres its first pixel on (0, 0). */
    private Camera camera(PhotoFile picture, Term matrix, Term distortion, Pose cameraFromModel) {
        double[] k = values.of(matrix, 9);
        if (!(k[0] > 0 && k[4] > 0) || k[6] != 0 || k[7] != 0) {
            throw values.fault(matrix + " is not a camera matrix", "Its rows must be: fx 0 cx, 0 fy cy, and 0 0 1.");
        }
        double[] size = values.size().orElse(new double[] {picture.width(), picture.height()});
        boolean fits = Math.abs(size[0] * picture.height() / (size[1] * picture.width()) - 1) < ROUNDING
                && (values.size().isPresent()
                        || HousePolicy.over(PhotoPolicy.STANDARD)
                                .isCentred(Math.max(Math.abs(k[2] / size[0] - 0.5), Math.abs(k[5] / size[1] - 0.5))));
        if (!fits || size[0] < 1 || size[1] < 1) {
            throw values.fault(
                    "it is for pictures of about " + Math.round(2 * k[2]) + " by " + Math.round(2 * k[5])
                            + " pixels, but " + picture.name() + " has " + picture.width() + " by " + picture.height(),
                    "Hand over the pictures as they were taken, or add image_width and image_height.");
        }
        var lens = new Lens((int) size[0], (int) size[1], k[0], k[4], k[2] + 0.5, k[5] + 0.5, distortion(distortion));
        return new Camera(lens.resized(picture.width(), picture.height()), cameraFromModel);
    }

    private Distortion distortion(Term term) {
        double[] d = Arrays.copyOf(values.of(term, 4, 5, 8, 12, 14), 14);
        if (Arrays.stream(d, 8, 14).anyMatch(value -> value != 0)) {
            throw values.fault(
                    term + " has terms for a thin prism or a tilted sensor",
                    "Calibrate again with at most eight terms.");
        }
        return new Distortion(d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]);
    }

    /** R is a matrix, or an axis as long as its angle. */
    private Pose secondFromFirst() {
        double[] r = values.of(Term.R, 9, 3);
        Vec3 shift = triple(values.of(Term.T, 3), 0);
        Pose turn = r.length == 3
                ? Pose.rotation(triple(r, 0), triple(r, 0).length())
                : new Pose(triple(r, 0), triple(r, 3), triple(r, 6), Vec3.ZERO);
        if (turn.rowX().cross(turn.rowY()).distanceTo(turn.rowZ()) > ROUNDING
                || turn.rowY().cross(turn.rowZ()).distanceTo(turn.rowX()) > ROUNDING
                || Math.abs(turn.rowX().length() - 1) > ROUNDING) {
            throw values.fault("R is not a rotation", CalibrationValues.SAVE_AGAIN);
        }
        if (shift.length() == 0) {
            throw values.fault("T is zero, so the two cameras would stand in one place", CalibrationValues.SAVE_AGAIN);
        }
        return Pose.translation(shift).times(turn);
    }

    private static Vec3 triple(double[] numbers, int start) {
        return new Vec3(numbers[start], numbers[start + 1], numbers[start + 2]);
    }
}

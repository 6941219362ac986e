package vantage.sensor.read;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a file is to a sequence of depth frames, by its name and those of its folders. */
public enum FrameRole {
    DEPTH,
    COLOUR,
    POSE,
    INTRINSICS,
    TRAJECTORY;

    private static final Pattern KIND = Pattern.compile("(?<![a-z])(depth|rgb|colou?r|pose|conf|mask)(?!d)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,20}(\\.\\d{1,12})?");
    private static final Pattern OF_CAMERA =
            Pattern.compile(".*(intrinsic|camera|cam_k|calib)[^/]*\\.(txt|json)|(.*[/ ])?k\\.txt");
    private static final Pattern OF_PATH = Pattern.compile(".*(groundtruth|traj|odometry)[^/]*\\.(txt|log)");

    public static Optional<FrameRole> of(String name) {
        String path = inner(name);
        if (Source.lastPart(path).startsWith(".") || path.contains("extrinsic")) {
            return Optional.empty();
        }
        String kind = KIND.matcher(path)
                .results()
                .map(MatchResult::group)
                .reduce((outer, later) -> later)
                .orElse("");
        boolean numbered = numberOf(name).isPresent();
        if (numbered && kind.equals("pose") && path.endsWith(".txt")) {
            return Optional.of(POSE);
        } else if (numbered && kind.equals("depth") && path.endsWith(".png")) {
            return Optional.of(DEPTH);
        } else if (numbered && path.matches(".*\\.(png|jpe?g)") && !kind.matches("conf|mask")) {
            return Optional.of(COLOUR);
        } else if (OF_PATH.matcher(path).matches()) {
            return Optional.of(TRAJECTORY);
        }
        return Optional.of(INTRINSICS).filter(role -> OF_CAMERA.matcher(path).matches());
    }

    public static boolean isDepth(String name) {
        return of(name).equals(Optional.of(DEPTH));
    }

    /** The last number in a file's own name: a count, or a time in seconds. */
    static Optional<BigDecimal> numberOf(String name) {
        return NUMBER.matcher(Source.lastPart(name))
                .results()
                .map(found -> new BigDecimal(found.group()))
                .reduce((earlier, later) -> later);
    }

    /** The file and its own folder. What a ZIP or an outer folder is called says nothing of one file. */
    private static String inner(String name) {
        String path = name.toLowerCase(Locale.ROOT).replaceFirst("^.*\\.zip[/ ]", "");
        return path.substring(path.lastIndexOf('/', path.lastIndexOf('/') - 1) + 1);
    }
}

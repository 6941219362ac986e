package vantage.app.photogrammetry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.stereo.Triangulation;
import vantage.rules.HousePolicy;
import vantage.rules.photo.PhotoPolicy;
import vantage.sensor.read.Source;

/**
 * The length that gives a model from photographs its scale. Each of its ends is typed in one of three ways: as pixels in
 * two or more upright photographs, {@code a.jpg 512 300; b.jpg 498 310}; as a photograph's name, for the place of its
 * camera; or as three coordinates on the unscaled model.
 */
public final class KnownDistance {
    private static final String NUMBER = "([-+]?\\d+(?:[.,]\\d+)?(?:[eE][-+]?\\d{1,2})?)";
    private static final String GAP = ",?\\h+";
    private static final Pattern POINT = Pattern.compile(NUMBER + GAP + NUMBER + GAP + NUMBER);
    private static final Pattern MARK = Pattern.compile("(.*[^\\h:,]):?" + GAP + NUMBER + GAP + NUMBER);
    private static final String FORM = " Give each end as the pixels of one point in two or more photographs,"
            + " such as: a.jpg 512 300; b.jpg 498 310";

    private final String from;
    private final String to;
    private final double length;

    /**
     * How a model is brought to its true size.
     *
     * @param factor turns the model's lengths into those of the known distance's unit
     * @param uncertainty of the factor, as a share of it, from the picking of the ends; 0 if none was picked in pixels
     */
    public record Scale(double factor, double uncertainty) {}

    private record End(Vec3 place, double slack) {}

    private KnownDistance(String from, String to, double length) {
        this.from = from;
        this.to = to;
        this.length = length;
    }

    /** Checks all that can be checked before the cameras are known. */
    public static KnownDistance parse(String from, String to, double length) {
        if (!(length > 0 && Double.isFinite(length))) {
            throw new BadInputException("The known distance must be a length above zero.");
        }
        for (String end : List.of(from.strip(), to.strip())) {
            List<String> parts = partsOf(end);
            boolean marks = parts.stream().allMatch(part -> MARK.matcher(part).matches());
            if (!POINT.matcher(end).matches() && (parts.size() == 1 ? marks : !marks || parts.isEmpty())) {
                throw new BadInputException("\"" + end + "\" does not fix an end of the known distance." + FORM);
            }
        }
        return new KnownDistance(from.strip(), to.strip(), length);
    }

    /** Takes the cameras by the names of their photographs. */
    public Scale measure(Map<String, Camera> cameras) {
        End start = locate(from, cameras);
        End end = locate(to, cameras);
        double apart = start.place().distanceTo(end.place());
        double slack = StrictMath.hypot(start.slack(), end.slack());
        if (apart <= slack) {
            throw new BadInputException(
                    "The two ends of the known distance are in one place. Pick two points far apart.");
        }
        return new Scale(length / apart, slack / apart);
    }

    /** Those of its ends that are points on the model. */
    public List<Vec3> picked() {
        return Stream.of(from, to).flatMap(end -> pointOf(end).stream()).toList();
    }

    private static Optional<Vec3> pointOf(String typed) {
        return Optional.of(POINT.matcher(typed))
                .filter(Matcher::matches)
                .map(point -> new Vec3(number(point, 1), number(point, 2), number(point, 3)));
    }

    private static End locate(String typed, Map<String, Camera> cameras) {
        Optional<Vec3> point = pointOf(typed);
        if (point.isPresent()) {
            return new End(point.get(), 0);
        }
        List<String> parts = partsOf(typed);
        if (parts.size() == 1) {
            return new End(cameraOf(parts.get(0), cameras).eye(), 0);
        }
        return Triangulation.of(
                        parts.stream().map(part -> markOf(part, cameras)).toList())
                .filter(found -> HousePolicy.over(PhotoPolicy.STANDARD).marksMeet(found.worstMiss()))
                .map(found -> new End(found.place(), found.slack()))
                .orElseThrow(() -> new BadInputException("The marks \"" + typed + "\" do not meet in one point."
                        + " Pick the same point in photographs taken well apart, and count pixels from the top left"
                        + " corner of the upright picture at its full size."));
    }

    private static Triangulation.Mark markOf(String typed, Map<String, Camera> cameras) {
        Matcher mark = MARK.matcher(typed);
        if (!mark.matches()) {
            throw new IllegalStateException("parse let through " + typed);
        }
        return new Triangulation.Mark(cameraOf(mark.group(1), cameras), number(mark, 2), number(mark, 3));
    }

    /** A name may lack its folder and differ in its capitals, as long as it can mean only one photograph. */
    private static Camera cameraOf(String name, Map<String, Camera> cameras) {
        Camera exact = cameras.get(name);
        List<Camera> alike = cameras.entrySet().stream()
                .filter(entry -> Source.lastPart(entry.getKey()).equalsIgnoreCase(Source.lastPart(name)))
                .map(Map.Entry::getValue)
                .toList();
        if (exact == null && alike.size() != 1) {
            throw new BadInputException("The known distance names \"" + name + "\", but "
                    + (alike.isEmpty()
                            ? "no photograph of that name has a camera."
                            : "several photographs have that name.")
                    + FORM);
        }
        return exact == null ? alike.get(0) : exact;
    }

    private static List<String> partsOf(String end) {
        return Stream.of(end.split(";", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private static double number(Matcher found, int group) {
        return Double.parseDouble(found.group(group).replace(',', '.'));
    }
}

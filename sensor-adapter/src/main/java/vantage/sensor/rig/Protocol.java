package vantage.sensor.rig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Stop;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;

/** Reads what a rig says. Each method throws {@link IllegalArgumentException} with a phrase that names the fault. */
public final class Protocol {
    /** No greeting is longer. */
    public static final int MOST_BYTES = Child.LONGEST_LINE;

    private static final List<String> UNITS = List.of("mm", "cm", "m", "in", "ft");
    private static final int MOST_PIXELS_ACROSS = 20_000;
    /** Room for a rotation that was written with three decimals. */
    private static final double SKEW = 0.005;

    private Protocol() {}

    public static Greeting greeting(byte[] json) {
        JsonNode said = parse(json);
        require(number(said, "protocol") == 1, "\"protocol\" must be 1");
        String units = text(said, "units");
        require(UNITS.contains(units), "\"units\" must be one of " + String.join(", ", UNITS));
        JsonNode ball = part(said, "volume");
        var volume = new Volume(vector(ball, "centre"), number(ball, "radius"));
        require(part(said, "views").isArray(), "\"views\" must be a list");
        List<Stop> stops = new ArrayList<>();
        for (JsonNode view : said.get("views")) {
            try {
                stops.add(new Stop(
                        text(view, "label"), pose(view), view.hasNonNull("mount") ? text(view, "mount") : null));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in view " + stops.size() + ", " + e.getMessage(), e);
            }
        }
        Turntable table = said.hasNonNull("turntable") ? turntable(said.get("turntable")) : null;
        return new Greeting(units, new Rig(sensor(part(said, "camera")), volume, stops, table));
    }

    /** Reads four rows of four numbers. */
    public static Pose pose(String json) {
        try {
            return rigid(JsonMapper.shared().readTree(json));
        } catch (JacksonException e) {
            throw new IllegalArgumentException("\"pose\" is not JSON", e);
        }
    }

    static Reply reply(byte[] json) {
        JsonNode said = parse(json);
        require(said.hasNonNull("scan") != said.hasNonNull("blocked"), "it must hold either \"scan\" or \"blocked\"");
        if (said.hasNonNull("blocked")) {
            return new Reply.Blocked(text(said, "blocked"));
        }
        Path file = Path.of(text(said, "scan"));
        require(Files.isRegularFile(file) && Files.isReadable(file), "the scan is no file that can be read");
        return Reply.Scanned.in(file, said.hasNonNull("pose") ? pose(said) : null);
    }

    private static JsonNode parse(byte[] json) {
        try {
            JsonNode said = JsonMapper.shared().readTree(json);
            require(said.isObject(), "it is not a JSON object");
            return said;
        } catch (JacksonException e) {
            throw new IllegalArgumentException("it is not a JSON object", e);
        }
    }

    private static Sensor sensor(JsonNode camera) {
        return new Sensor(
                pixels(camera, "width"),
                pixels(camera, "height"),
                number(camera, "focalPixels"),
                number(camera, "maxIncidenceDegrees"),
                vector(camera, "projectorOffset"),
                number(camera, "noise"));
    }

    private static int pixels(JsonNode camera, String key) {
        double count = number(camera, key);
        require(
                count == Math.rint(count) && count <= MOST_PIXELS_ACROSS,
                '"' + key + "\" must be a whole number up to " + MOST_PIXELS_ACROSS);
        return (int) count;
    }

    private static Turntable turntable(JsonNode table) {
        return new Turntable(vector(table, "centre"), vector(table, "up"), number(table, "radius"));
    }

    private static Pose pose(JsonNode owner) {
        return rigid(part(owner, "pose"));
    }

    private static Pose rigid(JsonNode matrix) {
        String form = "\"pose\" must be 4 rows of 4 numbers";
        require(matrix.isArray() && matrix.size() == 4, form);
        double[][] rows = matrix.valueStream().map(row -> numbers(row, 4, form)).toArray(double[][]::new);
        Pose pose = Pose.ofRows(rows);
        Vec3 z = pose.rowX().cross(pose.rowY()).unit();
        Vec3 x = pose.rowX().unit();
        Vec3 y = z.cross(x);
        double skew = x.distanceTo(pose.rowX()) + y.distanceTo(pose.rowY()) + z.distanceTo(pose.rowZ());
        boolean lastRowPlain = new Vec3(rows[3][0], rows[3][1], rows[3][2]).length() + Math.abs(rows[3][3] - 1) < SKEW;
        require(
                skew < SKEW && z.length() > 0 && lastRowPlain,
                "\"pose\" must only turn and shift, with the shift in its last column");
        return new Pose(x, y, z, pose.shift());
    }

    private static Vec3 vector(JsonNode owner, String key) {
        double[] xyz = numbers(part(owner, key), 3, '"' + key + "\" must be 3 numbers");
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    private static double[] numbers(JsonNode list, int count, String form) {
        require(list.isArray() && list.size() == count, form);
        return list.valueStream().mapToDouble(item -> finite(item, form)).toArray();
    }

    private static double number(JsonNode owner, String key) {
        return finite(part(owner, key), '"' + key + "\" must be a number");
    }

    private static double finite(JsonNode value, String form) {
        double number = value.doubleValue(Double.NaN);
        require(Double.isFinite(number), form);
        return number;
    }

    private static String text(JsonNode owner, String key) {
        require(part(owner, key).isString(), '"' + key + "\" must be text");
        return owner.get(key).stringValue();
    }

    private static JsonNode part(JsonNode owner, String key) {
        require(owner.hasNonNull(key), '"' + key + "\" is missing");
        return owner.get(key);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

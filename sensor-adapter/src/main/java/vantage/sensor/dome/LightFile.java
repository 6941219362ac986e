package vantage.sensor.dome;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.engine.math.Vec3;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Fields;
import vantage.sensor.read.Input;
import vantage.sensor.read.Source;

/**
 * Reads the light positions of reflectance transformation imaging: a count, then a line for each picture with its path
 * and the direction of its lamp. A path may hold spaces, so a line is read from its end.
 */
public final class LightFile {
    /** As in Relight. */
    private static final int MOST_LIGHTS = 1000;

    private static final int LONGEST_LINE = 2000;
    private static final String NUMBER = "([-+]?(?:\\d+(?:[.,]\\d*)?|[.,]\\d+)(?:[eE][-+]?\\d+)?)";
    private static final Pattern LAMP =
            Pattern.compile("(?:(.*?)\\h+)?" + String.join("\\h+", NUMBER, NUMBER, NUMBER) + "\\h*");
    private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
    private static final String SAVE_AGAIN = "Save the light positions again from RTIBuilder or Relight.";

    /**
     * One line.
     *
     * @param picture the name without its folders, which are those of another machine; empty if the line has none
     * @param direction a unit vector, with x right, y up and z towards the camera
     */
    public record Lamp(String picture, Vec3 direction) {}

    private LightFile() {}

    public static boolean isOne(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".lp");
    }

    public static List<Lamp> read(Source source) {
        try (var input = new Input(source)) {
            return read(input);
        } catch (IOException e) {
            throw new BadScanException(source.name(), "the file cannot be read (" + e.getMessage() + ")", SAVE_AGAIN);
        }
    }

    private static List<Lamp> read(Input input) throws IOException {
        List<Lamp> lamps = new ArrayList<>();
        int promised = -1;
        while (input.nextLine()) {
            String line = input.lineText().replace('\u2212', '-');
            if (lamps.isEmpty() && promised < 0 && COUNT.matcher(line).matches()) {
                promised = Integer.parseInt(line);
            } else if (!line.isEmpty()) {
                lamps.add(lamp(line, input));
            }
            if (lamps.size() > MOST_LIGHTS) {
                throw input.fault("there are more than " + MOST_LIGHTS + " lights", "Use fewer pictures.");
            }
        }
        if (promised >= 0 && promised != lamps.size()) {
            throw input.faultOfFile(
                    "the first line promises " + promised + " lights, but there are " + lamps.size(),
                    "If you changed the list, correct that number; if not, the file was cut off. " + SAVE_AGAIN);
        }
        return lamps;
    }

    private static Lamp lamp(String line, Input input) {
        Matcher parts = LAMP.matcher(line);
        if (line.length() > LONGEST_LINE || !parts.matches()) {
            throw input.fault(
                    Fields.quoted(line) + " is not a picture's name and three numbers, with spaces between",
                    SAVE_AGAIN);
        }
        var towards = new Vec3(number(parts.group(2)), number(parts.group(3)), number(parts.group(4)));
        if (!(towards.length() > 0 && Double.isFinite(towards.length()))) {
            throw input.fault(
                    "the light has no direction",
                    "Its highlight was probably not found on the ball. Mark it, or leave that picture out.");
        }
        String path = parts.group(1) == null ? "" : parts.group(1).replace("\"", "");
        return new Lamp(Source.lastPart(path), towards.unit());
    }

    private static double number(String text) {
        return Double.parseDouble(text.replace(',', '.'));
    }
}

package vantage.app.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vantage.app.BadInputException;
import vantage.engine.math.Vec3;

/** What a person marked in photographs, to and from the text of its key. Pixels are those of the upright, full-size picture. */
public final class Marks {
    private static final String NUMBER = "([-+]?\\d{1,12}(?:\\.\\d{1,20})?(?:[eE][-+]?\\d\\d?)?)";
    private static final String PIXEL = "[\\h,:]+" + NUMBER + "[\\h,]+" + NUMBER;
    private static final String NAME = "(.{1,1000}?\\.\\p{Alpha}{3,4})";
    private static final String POINT = String.join(",?\\h+", NUMBER, NUMBER, NUMBER);
    private static final Pattern PAIR = Pattern.compile(NAME + PIXEL + "\\h*=\\h*" + POINT);
    private static final int CORNERS = 4;
    private static final Pattern CARD = Pattern.compile(NAME + "(?:" + PIXEL.repeat(CORNERS) + ")?");

    /** A place in a photograph, from its left and its top. */
    public record Pixel(double x, double y) {
        private String typed() {
            return Marks.typed(x) + " " + Marks.typed(y);
        }
    }

    /** One spot, in a photograph and on the model before any known distance has scaled it. */
    public record Pair(String photograph, Pixel pixel, Vec3 onModel) {
        public String typed() {
            return photograph + " " + pixel.typed() + " = " + Marks.typed(onModel);
        }
    }

    /** The corners of a colour card, in order round it; none if they are still to be found. */
    public record Card(String photograph, List<Pixel> corners) {
        public String typed() {
            return corners.stream().map(Pixel::typed).collect(Collectors.joining(", ", photograph + " ", ""));
        }
    }

    private Marks() {}

    public static String typed(Vec3 point) {
        return typed(point.x()) + " " + typed(point.y()) + " " + typed(point.z());
    }

    /** {@code place} says where they were typed, for the message if one is no pair. */
    static List<Pair> pairs(String typed, String place) {
        List<Pair> pairs = new ArrayList<>();
        for (String item : typed.split("[;\\v]", -1)) {
            Matcher parts = PAIR.matcher(item.strip());
            if (parts.matches()) {
                pairs.add(new Pair(parts.group(1), pixel(parts, 0), point(parts, 4)));
            } else if (!item.isBlank()) {
                throw new BadInputException(place + ": \"" + item.strip() + "\" is no pair. Type a photograph, a pixel"
                        + " in it, and the same spot on the model, such as a.jpg 512 300 = 1.2 3.4 5.6.");
            }
        }
        return pairs;
    }

    static Card card(String typed, String place) {
        Matcher parts = CARD.matcher(typed);
        if (!parts.matches()) {
            throw new BadInputException(
                    place + ": name the photograph of the colour card, alone or with the pixels of its four corners,"
                            + " such as a.jpg 10 20, 310 20, 310 220, 10 220.");
        }
        return new Card(
                parts.group(1),
                IntStream.range(0, parts.group(2) == null ? 0 : CORNERS)
                        .mapToObj(corner -> pixel(parts, corner))
                        .toList());
    }

    private static Vec3 point(Matcher parts, int group) {
        return new Vec3(number(parts, group), number(parts, group + 1), number(parts, group + 2));
    }

    private static Pixel pixel(Matcher parts, int which) {
        return new Pixel(number(parts, 2 + 2 * which), number(parts, 3 + 2 * which));
    }

    private static double number(Matcher parts, int group) {
        return Double.parseDouble(parts.group(group));
    }

    private static String typed(double value) {
        if (!(Math.abs(value) < 1e12)) {
            throw new BadInputException("A picked point lies nowhere near the model or the photograph. Pick it again.");
        }
        return String.format(Locale.ROOT, "%.7f", value).replaceFirst("\\.?0+$", "");
    }
}

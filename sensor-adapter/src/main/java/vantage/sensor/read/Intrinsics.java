package vantage.sensor.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.engine.track.Pinhole;

/**
 * What a file says of a depth camera.
 *
 * @param stepsPerMetre the depth that stands for one metre; null unless the file says
 */
record Intrinsics(
        String file,
        double fx,
        double fy,
        double cx,
        double cy,
        @Nullable Double stepsPerMetre) {
    static final String FORM =
            "Put the camera's three rows, \"fx 0 cx\", \"0 fy cy\" and \"0 0 1\", in intrinsics.txt.";

    private static final int MOST_BYTES = 1 << 20;

    /** The middle of a picture is never further than this share of its side from the optical axis. */
    private static final double OFF_CENTRE = 0.15;

    static Intrinsics read(Source source) {
        return ScanFiles.opened(source, input -> {
            if (input.bytesLeft() > MOST_BYTES) {
                throw input.faultOfFile("this is too long for a camera's intrinsics", FORM);
            }
            return source.name().toLowerCase(Locale.ROOT).endsWith(".json") ? ofJson(input) : ofText(input);
        });
    }

    /** Refuses pictures of another size than the one that the intrinsics were made for. */
    Pinhole forPictures(int width, int height, String picture) {
        if (Math.abs(cx / width - 0.5) > OFF_CENTRE || Math.abs(cy / height - 0.5) > OFF_CENTRE) {
            throw new BadScanException(
                    picture,
                    "it has " + width + " by " + height + " pixels, but " + file + " is for about " + Math.round(2 * cx)
                            + " by " + Math.round(2 * cy),
                    "Give the intrinsics of the depth pictures as they were saved.");
        }
        return new Pinhole(width, height, fx, fy, cx, cy);
    }

    private static Intrinsics ofText(Input input) throws IOException {
        List<Double> numbers = new ArrayList<>();
        Fields fields = Fields.words(input, ' ');
        while (fields.nextLine()) {
            numbers.addAll(FramePoses.numbersOf(fields));
        }
        return of(numbers, null, input);
    }

    /** Open3D's form, which lists the matrix by columns, or named values as RealSense gives them. */
    private static Intrinsics ofJson(Input input) throws IOException {
        var text = new StringBuilder();
        while (input.nextLine()) {
            text.append(input.lineText()).append('\n');
        }
        JsonNode json;
        try {
            json = JsonMapper.shared().readTree(text.toString());
        } catch (JacksonException e) {
            throw input.faultOfFile("this is not valid JSON", FORM);
        }
        JsonNode m = json.path("intrinsic_matrix");
        List<JsonNode> values = m.isArray()
                ? List.of(m.path(0), m.path(4), m.path(6), m.path(7))
                : List.of(
                        json.path("fx"),
                        json.path("fy"),
                        json.path(json.has("ppx") ? "ppx" : "cx"),
                        json.path(json.has("ppy") ? "ppy" : "cy"));
        // Open3D gives steps to a metre under this name, and RealSense metres to a step.
        double scale = json.path("depth_scale").asDouble(0);
        return of(
                values.stream().map(value -> value.asDouble(0)).toList(),
                scale > 0 ? Double.valueOf(Math.max(scale, 1 / scale)) : null,
                input);
    }

    /** Takes fx, fy, cx and cy, or a matrix of three or four rows. */
    private static Intrinsics of(List<Double> numbers, @Nullable Double stepsPerMetre, Input input) {
        List<Integer> places = switch (numbers.size()) {
            case 4 -> List.of(0, 1, 2, 3);
            case 9 -> List.of(0, 4, 2, 5);
            case 16 -> List.of(0, 5, 2, 6);
            default -> List.of();
        };
        List<Double> found = places.stream().map(numbers::get).toList();
        if (found.isEmpty() || !found.stream().allMatch(value -> value > 1 && value < 1e6)) {
            throw input.faultOfFile("it gives no focal lengths and centre in pixels", FORM);
        }
        return new Intrinsics(
                input.source().name(), found.get(0), found.get(1), found.get(2), found.get(3), stepsPerMetre);
    }
}

package vantage.sensor.read;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a PCD file says that it holds. Its viewpoint is no pose: the Point Cloud Library does not move the points by it.
 *
 * @param encoding the word after DATA, in lower case
 */
record PcdHeader(List<Field> fields, long points, String encoding) {
    private static final int MOST_LINES = 1000;
    private static final int MOST_FIELDS = 1000;

    /** So many numbers of one type for each point. */
    record Field(String name, NumberType type, long count) {}

    /** Reads up to the first byte of data. */
    static PcdHeader read(Input input, Contents contents) throws IOException {
        Map<String, List<String>> lines = new HashMap<>();
        while (!lines.containsKey("data")) {
            if (!input.nextLine() || input.line() > MOST_LINES) {
                throw input.fault("the header has no end (a line \"DATA\")", BadScanException.COPY_AGAIN);
            }
            contents.noteUnits(input.lineText());
            List<String> words =
                    List.of(input.lineText().toLowerCase(Locale.ROOT).split("\\s+", MOST_FIELDS));
            if (words.get(0).matches("fields|size|type|count|width|height|points|data")) {
                lines.put(words.get(0), words.subList(1, words.size()));
            }
        }
        var header = new Lines(lines, input);
        List<Field> fields = IntStream.range(
                        0, lines.getOrDefault("fields", List.of()).size())
                .mapToObj(header::field)
                .toList();
        return new PcdHeader(fields, header.points(), header.word("data", 0));
    }

    long valuesAPoint() {
        return fields.stream().mapToLong(Field::count).sum();
    }

    long bytesAPoint() {
        return fields.stream()
                .mapToLong(field -> field.count * field.type.bytes)
                .sum();
    }

    private record Lines(Map<String, List<String>> byKey, Input input) {
        Field field(int place) {
            String kind = word("type", place) + word("size", place);
            NumberType type = switch (kind) {
                case "i1" -> NumberType.INT8;
                case "u1" -> NumberType.UINT8;
                case "i2" -> NumberType.INT16;
                case "u2" -> NumberType.UINT16;
                case "i4" -> NumberType.INT32;
                case "u4" -> NumberType.UINT32;
                case "i8", "u8" -> NumberType.INT64;
                case "f4" -> NumberType.FLOAT32;
                case "f8" -> NumberType.FLOAT64;
                default -> throw input.damaged(Fields.quoted(kind) + " is not a kind of number that PCD files have");
            };
            return new Field(word("fields", place), type, byKey.containsKey("count") ? number("count", place) : 1);
        }

        long points() {
            if (!byKey.containsKey("width")) {
                return number("points", 0);
            }
            long inGrid =
                    (long) ((double) number("width", 0) * (byKey.containsKey("height") ? number("height", 0) : 1));
            if (byKey.containsKey("points") && number("points", 0) != inGrid) {
                throw input.damaged("the header's POINTS is not its WIDTH times its HEIGHT");
            }
            return inGrid;
        }

        String word(String key, int place) {
            List<String> words = byKey.getOrDefault(key, List.of());
            if (place >= words.size()) {
                throw input.damaged("the header's line " + key.toUpperCase(Locale.ROOT) + " is missing or too short");
            }
            return words.get(place);
        }

        long number(String key, int place) {
            if (!word(key, place).matches("\\d{1,12}")) {
                throw input.damaged("the header's line " + key.toUpperCase(Locale.ROOT) + " makes no sense");
            }
            return Long.parseLong(word(key, place));
        }
    }
}

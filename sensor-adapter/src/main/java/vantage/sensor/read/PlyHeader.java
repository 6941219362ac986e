package vantage.sensor.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vantage.engine.texture.Material;

/** What a PLY file says that it holds. Names are in lower case. */
record PlyHeader(Encoding encoding, List<Element> elements) {
    /** MeshLab's way to name an image; {@code <this>} in the name stands for the file's own, less its ending. */
    private static final Pattern TEXTURE = Pattern.compile("(?i)comment\\s+TextureFile\\s+(.+)");

    private static final int MOST_LINES = 10_000;

    enum Encoding {
        ASCII,
        LITTLE_ENDIAN,
        BIG_ENDIAN
    }

    /** One number or, if it has a type for its length, a list of them. */
    record Property(String name, NumberType type, @Nullable NumberType lengthType) {
        /** Both {@code vertex_index} and {@code vertex_indices} are common. */
        boolean listsCorners() {
            return lengthType != null && name.startsWith("vertex_ind");
        }
    }

    record Element(String name, long count, List<Property> properties) {
        /** What to call its entries in a message. */
        String plural() {
            return switch (name) {
                case "vertex" -> "points";
                case "face" -> "faces";
                default -> Fields.quoted(name) + " entries";
            };
        }
    }

    /** Reads up to the first byte of data, and refuses a header that promises more than the file can hold. */
    static PlyHeader read(Input input, Contents contents) throws IOException {
        readFirstLine(input);
        Encoding encoding = null;
        List<Element> elements = new ArrayList<>();
        var pictures = new Pictures(contents);
        int textures = 0;
        while (input.nextLine() && input.line() < MOST_LINES) {
            String text = input.lineText();
            Matcher texture = TEXTURE.matcher(text);
            if (texture.matches()) {
                describeTexture(textures++, texture.group(1), pictures, input, contents);
            }
            String[] words = text.toLowerCase(Locale.ROOT).split("\\s+", 6);
            switch (words[0]) {
                case "format" -> encoding = encoding(words, input);
                case "element" -> elements.add(element(words, input));
                case "property" -> addProperty(words, elements, input);
                case "end_header" -> {
                    if (encoding == null) {
                        throw input.damaged("the header does not say whether the file is text or binary");
                    }
                    return new PlyHeader(encoding, elements).checkedAgainstSize(input);
                }
                default -> contents.noteUnits(text); // a comment, or a line that ran over from one
            }
        }
        throw input.fault("the header has no end (a line \"end_header\")", BadScanException.COPY_AGAIN);
    }

    private static void describeTexture(int number, String written, Pictures pictures, Input input, Contents contents)
            throws IOException {
        String stem = Source.lastPart(input.source().name()).replaceFirst("\\.[^.]*$", "");
        Picture image = pictures.referredTo(written.replace("<this>", stem), input.source(), input.where());
        if (image != null) {
            contents.materials().describe(number, new Materials.Look(Material.WHITE, image, null));
        }
    }

    private static void readFirstLine(Input input) throws IOException {
        do {
            if (!input.nextLine()) {
                throw input.faultOfFile("the file is empty", BadScanException.COPY_AGAIN);
            }
        } while (input.lineText().isEmpty());
        if (!input.lineText().equalsIgnoreCase("ply")) {
            throw input.fault(
                    "a PLY file begins with \"ply\", but this begins with " + Fields.quoted(input.lineText()),
                    "Export the scan as PLY; changing a file's name does not convert it.");
        }
    }

    private static Encoding encoding(String[] words, Input input) {
        return switch (words.length > 1 ? words[1] : "") {
            case "ascii" -> Encoding.ASCII;
            case "binary_little_endian" -> Encoding.LITTLE_ENDIAN;
            case "binary_big_endian" -> Encoding.BIG_ENDIAN;
            default -> throw notUnderstood(input);
        };
    }

    private static Element element(String[] words, Input input) {
        if (words.length != 3 || !words[2].matches("\\d{1,18}")) {
            throw notUnderstood(input);
        }
        return new Element(words[1], Long.parseLong(words[2]), new ArrayList<>());
    }

    private static void addProperty(String[] words, List<Element> elements, Input input) {
        boolean list = words.length > 1 && words[1].equals("list");
        if (elements.isEmpty() || words.length < (list ? 5 : 3)) {
            throw notUnderstood(input);
        }
        Property property = list
                ? new Property(words[4], type(words[3], input), type(words[2], input))
                : new Property(String.join(" ", List.of(words).subList(2, words.length)), type(words[1], input), null);
        elements.get(elements.size() - 1).properties().add(property);
    }

    private static NumberType type(String name, Input input) {
        NumberType type = NumberType.named(name);
        if (type == null) {
            throw input.damaged(Fields.quoted(name) + " is not a kind of number that PLY files have");
        }
        return type;
    }

    private static BadScanException notUnderstood(Input input) {
        return input.damaged("the header line " + Fields.quoted(input.lineText()) + " makes no sense");
    }

    private PlyHeader checkedAgainstSize(Input input) {
        double needed = 0;
        for (Element element : elements) {
            for (Property property : element.properties()) {
                NumberType first = property.lengthType() == null ? property.type() : property.lengthType();
                needed += (double) element.count() * (encoding == Encoding.ASCII ? 2 : first.bytes);
            }
            input.checkHolds(element.count(), needed / Math.max(1, element.count()), element.plural());
        }
        return this;
    }
}

package vantage.sensor.read;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vantage.engine.texture.Material;
import vantage.sensor.read.Materials.Look;

/** Reads the material libraries of one OBJ file: for each material, its colour, its image and its normal map. */
final class MtlReader {
    /** The material of faces that name none. They take the library's, if it has just one. */
    static final int UNNAMED = 0;

    private static final int MOST_MATERIALS = 100_000;

    /** An option before an image's name, with its values. What follows the last is the name, blanks and all. */
    private static final Pattern OPTIONS =
            Pattern.compile("^(?:-(?:blendu|blendv|bm|boost|cc|clamp|imfchan|texres|type)"
                    + "\\s++\\S++\\s++|-(?:mm|o|s|t)(?:\\s++[-+.,\\d]++(?=\\s)){1,3}+\\s++)*+");

    private static final Pattern MOVES_THE_IMAGE =
            Pattern.compile("-o\\s(?!\\s*0[.0]*\\s+0[.0]*\\s)|-s\\s(?!\\s*1\\.?0*\\s+1\\.?0*\\s)");

    private final Input obj;
    private final Contents contents;
    private final Pictures pictures;
    private final Set<String> libraries = new HashSet<>();
    private final Map<String, Draft> defined = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    private static final class Draft {
        private @Nullable Integer colour;
        private @Nullable Picture image;
        private @Nullable Picture normalMap;
    }

    MtlReader(Input obj, Contents contents) {
        this.obj = obj;
        this.contents = contents;
        pictures = new Pictures(contents);
    }

    /** A face with no place in the images has only its material's plain colour, so each material has two numbers. */
    static int variant(int material, boolean mapped) {
        return 2 * material + (mapped ? 1 : 0);
    }

    boolean isInUse() {
        return !defined.isEmpty() || !numbers.isEmpty();
    }

    int numberOf(String name) {
        checkCount(numbers.size(), obj);
        return numbers.computeIfAbsent(name, unseen -> numbers.size() + 1);
    }

    /** Takes what follows {@code mtllib}. Blanks separate several names, but also stand inside them. */
    void readLibraries(String names) throws IOException {
        for (String name : names.split("(?i)(?<=\\.mtl\"?)\\s+", -1)) {
            checkCount(libraries.size(), obj);
            if (name.isEmpty() || !libraries.add(name)) {
                continue;
            }
            Source library = obj.source().companion(unquoted(name), obj.where()).orElse(null);
            if (library == null) {
                contents.doubt(obj.where() + ": the material file " + Fields.quoted(name)
                        + " is missing, so the model lacks any textures that it names. Put it beside the model.");
            } else {
                try (Input input = new Input(library)) {
                    read(input);
                }
            }
        }
    }

    /** Writers put any colour beside an image or coloured vertices, black too, and do not mean it to tint them. */
    void describeAll(boolean verticesHaveColours) {
        if (defined.size() == 1) {
            describe(UNNAMED, defined.values().iterator().next(), verticesHaveColours);
        }
        numbers.forEach((name, number) -> {
            Draft draft = defined.get(name);
            if (draft != null) {
                describe(number, draft, verticesHaveColours);
            } else if (!defined.isEmpty()) {
                contents.doubt(obj.source().name() + " uses the material " + Fields.quoted(name)
                        + ", which its material file lacks. Export the two again together.");
            }
        });
    }

    private void describe(int number, Draft draft, boolean verticesHaveColours) {
        Materials materials = contents.materials();
        int plain = draft.colour == null || verticesHaveColours ? Material.WHITE : draft.colour;
        if (draft.colour != null && !verticesHaveColours) {
            materials.describe(variant(number, false), new Look(plain, null, null));
            materials.describe(variant(number, true), new Look(plain, null, null));
        }
        if (draft.image != null || draft.normalMap != null) {
            int tint = draft.image == null ? plain : Material.WHITE;
            materials.describe(variant(number, true), new Look(tint, draft.image, draft.normalMap));
        }
    }

    private void read(Input input) throws IOException {
        Fields fields = Fields.words(input, ' ');
        Draft draft = new Draft();
        while (fields.nextLine() && fields.next()) {
            switch (fields.text().toLowerCase(Locale.ROOT)) {
                case "newmtl" -> {
                    checkCount(defined.size(), input);
                    draft = defined.computeIfAbsent(fields.rest(), name -> new Draft());
                }
                case "kd" -> draft.colour = colour(fields);
                case "map_kd" -> draft.image = picture(fields.rest(), input);
                case "norm" -> draft.normalMap = picture(fields.rest(), input);
                default -> {} // gloss, opacity and the like are not carried into a matt model
            }
        }
    }

    /** One number stands for a grey; a spectrum or other words in place of numbers, for no colour. */
    private static @Nullable Integer colour(Fields fields) {
        if (!fields.next() || !fields.isNumber()) {
            return null;
        }
        double red = fields.number();
        double green = fields.next() ? fields.number() : red;
        double blue = fields.next() ? fields.number() : red;
        return StoredPoints.packed(red, green, blue);
    }

    private @Nullable Picture picture(String written, Input input) throws IOException {
        String name = OPTIONS.matcher(written).replaceFirst("");
        String options = written.substring(0, written.length() - name.length());
        if (MOVES_THE_IMAGE.matcher(options).find()) {
            contents.doubt(input.where() + ": the image is scaled or shifted by an option that Vantage does not apply."
                    + " Look at the texture, or export the model as GLB.");
        }
        return name.isEmpty() ? null : pictures.referredTo(unquoted(name), input.source(), input.where());
    }

    private static String unquoted(String name) {
        return name.replaceAll("^\"|\"$", "");
    }

    private static void checkCount(int count, Input input) {
        if (count > MOST_MATERIALS) {
            throw input.damaged("the file names over 100,000 materials");
        }
    }
}

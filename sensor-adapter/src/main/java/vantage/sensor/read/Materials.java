package vantage.sensor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.Appearance;
import vantage.engine.texture.Material;
import vantage.engine.texture.Material.Wrap;

/** The materials of a file's triangles, and where each corner lies in their images, which are not yet decoded. */
public final class Materials {
    /** A {@link Material} as a file describes it. */
    record Look(int tint, @Nullable Picture image, @Nullable Picture normalMap, Wrap across, Wrap down) {
        Look(int tint, @Nullable Picture image, @Nullable Picture normalMap) {
            this(tint, image, normalMap, Wrap.REPEAT, Wrap.REPEAT);
        }
    }

    private final Map<Integer, Look> looks = new HashMap<>();
    private final Column numbers = new Column();
    private final Column uvs = new Column();

    private boolean heedsProfiles = true;

    Materials() {}

    /** Takes the levels of a PNG for sRGB, whatever profile it has. */
    void ignoreProfiles() {
        heedsProfiles = false;
    }

    /** Says what the triangles with this number look like. Those with a number that is never described are bare. */
    void describe(int number, Look look) {
        looks.put(number, look);
    }

    /** Takes triangles in rising order, with u and v for each corner, where v runs down the image. */
    void paint(int triangle, int number, double[] corners) {
        while (numbers.size() <= triangle) {
            numbers.add(numbers.size() == triangle ? number : Appearance.BARE);
            for (double coordinate : corners) {
                uvs.add(Float.isFinite((float) coordinate) ? (float) coordinate : 0);
            }
        }
    }

    boolean isEmpty() {
        return looks.isEmpty() || numbers.size() == 0;
    }

    boolean hasImages() {
        return pictures().findAny().isPresent();
    }

    /** The same for the listed triangles alone, which are in rising order. */
    Materials select(int[] triangles) {
        var chosen = new Materials();
        chosen.looks.putAll(looks);
        chosen.heedsProfiles = heedsProfiles;
        double[] corners = new double[6];
        for (int k = 0; k < triangles.length && triangles[k] < numbers.size(); k++) {
            for (int at = 0; at < corners.length; at++) {
                corners[at] = uvs.get(6 * triangles[k] + at);
            }
            chosen.paint(k, (int) numbers.get(triangles[k]), corners);
        }
        return chosen;
    }

    Appearance on(Mesh mesh, long mostPixels) {
        long pixels = pictures().mapToLong(Picture::pixels).sum();
        int step = (int) Math.max(1, Math.ceil(Math.sqrt((double) pixels / mostPixels)));
        Function<@Nullable Picture, @Nullable RgbImage> colours =
                once(picture -> heedsProfiles ? picture.colours(step) : picture.levels(step));
        Function<@Nullable Picture, @Nullable RgbImage> normals = once(picture -> picture.levels(step));
        List<Material> materials = new ArrayList<>();
        Map<Integer, Integer> places = new HashMap<>();
        looks.forEach((number, look) -> {
            places.put(number, materials.size());
            materials.add(new Material(
                    look.tint, colours.apply(look.image), normals.apply(look.normalMap), look.across, look.down));
        });
        int[] materialOf = new int[mesh.triangleCount()];
        for (int triangle = 0; triangle < materialOf.length; triangle++) {
            int number = triangle < numbers.size() ? (int) numbers.get(triangle) : Appearance.BARE;
            materialOf[triangle] = places.getOrDefault(number, Appearance.BARE);
        }
        float[] corners = new float[6 * materialOf.length];
        for (int at = 0; at < uvs.size(); at++) {
            corners[at] = (float) uvs.get(at);
        }
        return new Appearance(mesh, materials, materialOf, corners);
    }

    /** Materials often share an image. */
    private static Function<@Nullable Picture, @Nullable RgbImage> once(Function<Picture, RgbImage> decode) {
        Map<Picture, RgbImage> decoded = new HashMap<>();
        return picture -> picture == null ? null : decoded.computeIfAbsent(picture, decode);
    }

    private Stream<Picture> pictures() {
        return looks.values().stream()
                .flatMap(look -> Stream.of(look.image, look.normalMap))
                .filter(Objects::nonNull)
                .distinct();
    }
}

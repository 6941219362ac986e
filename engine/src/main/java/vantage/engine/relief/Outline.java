package vantage.engine.relief;

import java.util.Arrays;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;

/** The cells that show the object. Colour alone never cuts any away: a page's margin is plain too, and belongs to it. */
record Outline(Mask object, Background background) {
    /** Colours are compared by the square roots of their light, in which a step looks about the same everywhere. */
    private static final double LEAST_TOLERANCE = 0.06;

    private static final double MOST_TOLERANCE = 0.2;

    /** Black velvet gives back less than this share of the light that the bright parts of an object do. */
    private static final double DARK_SHARE = 0.08;

    /** Beside an object, at least this share more of the lamps is shadowed than at the edge of the picture. */
    private static final double CAST_SHADOW = 0.04;

    /** Of the object's area: a larger patch of background within its outline is an opening. */
    private static final double LARGEST_SPOT = 0.01;

    static Outline given(RgbImage mask, int cellPixels) {
        Field light = Field.lightOf(mask, cellPixels);
        double white = light.quantile(new Mask(light.width(), light.height(), cell -> light.get(cell) > 0), 0.9);
        return new Outline(
                new Mask(light.width(), light.height(), cell -> light.get(cell) > white / 2), Background.GIVEN);
    }

    static Outline found(RgbImage albedo, Normals cells, int cellPixels) {
        Field[] roots = new Field[3];
        Arrays.setAll(roots, channel -> rootsOf(albedo, channel, cellPixels));
        var all = new Mask(roots[0].width(), roots[0].height(), cell -> true);
        int margin = 1 + Math.min(all.width(), all.height()) / 50;
        Mask edge = all.where(cell -> all.distanceToEdge(cell) < margin);
        Vec3 ground =
                new Vec3(roots[0].quantile(edge, 0.5), roots[1].quantile(edge, 0.5), roots[2].quantile(edge, 0.5));
        Field unlike =
                Field.of(all.width(), all.height(), cell -> colour(roots, cell).distanceTo(ground));
        double tolerance = Math.max(LEAST_TOLERANCE, 3 * unlike.quantile(edge, 0.5));
        Mask other = all.where(cell -> cells.has(cell) && unlike.get(cell) > tolerance);
        Mask body = other.shrunk(1).grown(1).mainPieces();

        if (body.count() > 0 && tolerance <= MOST_TOLERANCE) {
            Field light = Field.of(
                    all.width(), all.height(), cell -> cells.scaled(cell).length());
            if (ground.dot(ground) / 3 < DARK_SHARE * light.quantile(body, 0.9)) {
                return new Outline(body.withHolesFilled(LARGEST_SPOT), Background.DARK);
            }
            Mask whole = body.withHolesFilled(Double.POSITIVE_INFINITY);
            Mask beside = whole.grown(3).where(cell -> !whole.has(cell) && cells.has(cell));
            if (cells.shadowed().quantile(beside, 0.25) > cells.shadowed().quantile(edge, 0.5) + CAST_SHADOW) {
                // The outermost cells are part table, or table so deep in shadow that it has lost its colour.
                return new Outline(whole.shrunk(1), Background.PLAIN);
            }
        }
        return new Outline(all.where(cells::has).mainPieces().withHolesFilled(LARGEST_SPOT), Background.NONE);
    }

    private static Field rootsOf(RgbImage picture, int channel, int factor) {
        int width = picture.width();
        return Field.reduced(
                width,
                picture.height(),
                factor,
                pixel -> Math.sqrt(Srgb.light(picture.pixel(pixel % width, pixel / width), channel)));
    }

    private static Vec3 colour(Field[] channels, int cell) {
        return new Vec3(channels[0].get(cell), channels[1].get(cell), channels[2].get(cell));
    }
}

package vantage.engine.retrieve;

import java.util.Comparator;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;

/**
 * The measures by which a piece of a wall is told from a whole object.
 *
 * @param flatness the mean squared cosine between the normals and the direction that most of them follow, either way
 * @param lopsidedness how unlike the fullest picture is to its own mirror image, from 0
 * @param raggedness the pixels on that picture's outline, over the root of all that it has
 */
public record Bearing(double flatness, double lopsidedness, double raggedness) {
    private static final int POINTS = 400;
    private static final int DIRECTIONS = 200;

    /** Takes a model or a scan that is not blank. */
    public static Bearing of(Query query) {
        PointCloud points = query.kind() == Kind.MODEL
                ? AreaSample.of(query.sitter().mesh(), POINTS).places()
                : query.scan().points().sample(POINTS);
        View view = query.glimpses().views.stream()
                .max(Comparator.comparingInt(each -> each.points.size()))
                .orElseThrow();
        double flatness = IntStream.range(0, DIRECTIONS)
                .mapToDouble(k -> following(points, Sitter.direction(k, 2 * DIRECTIONS)))
                .max()
                .orElseThrow();
        return new Bearing(flatness, view.signature.lopsidedness(), raggedness(view.image));
    }

    private static double following(PointCloud points, Vec3 direction) {
        double sum = 0;
        for (int point = 0; point < points.size(); point++) {
            double cosine = points.normal(point).dot(direction);
            sum += cosine * cosine;
        }
        return sum / points.size();
    }

    private static double raggedness(DepthImage image) {
        int across = image.lens.across();
        int[] pixels = IntStream.range(across, image.size() - across)
                .filter(image::has)
                .toArray();
        long outline = IntStream.of(pixels)
                .filter(pixel -> !IntStream.of(-1, 1, -across, across).allMatch(step -> image.has(pixel + step)))
                .count();
        return outline / Math.sqrt(Math.max(1, pixels.length));
    }
}

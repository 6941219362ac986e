package vantage.engine.track;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;

/**
 * Where the colour camera sees a point of the depth camera. The two lie side by side, and many programs save their
 * pictures without bringing them together.
 *
 * @param zoom its focal length over the depth camera's, for pictures of one width
 * @param baseline how far it lies to the left, in the frames' units
 * @param drop how much lower its picture is, as a tangent
 */
public record Parallax(double zoom, double baseline, double drop) {
    public static final Parallax NONE = new Parallax(1, 0, 0);

    private static final int SAMPLES = 1500;
    private static final int LEVELS = 8;

    /** Colours that are no more alike than this are apart already. */
    private static final double UNLIKE = 0.1;

    /** The first steps of the search, as tangents; and how many are tried to each side. */
    private static final double STEP = 0.012;

    private static final int STEPS = 8;

    /**
     * The best parallax for some frames.
     *
     * @param gain the share by which it makes the colours of object and table less alike
     */
    public record Found(Parallax parallax, double gain) {}

    private record Sample(DepthFrame frame, PointCloud object, PointCloud table) {}

    /** In the wrong place, the object takes colour from the table and the table from the object. Undoes that. */
    static Found search(List<Cutout> cutouts) {
        List<Sample> samples = cutouts.stream()
                .filter(cutout -> cutout.isOnTable() && cutout.frame.colour != null)
                .map(cutout -> new Sample(
                        cutout.frame,
                        cutout.surface(2).sample(SAMPLES),
                        cutout.table(cutout.bounds.diagonal()).sample(2 * SAMPLES)))
                .filter(sample -> sample.object.size() > 0 && sample.table.size() > 0)
                .toList();
        if (samples.isEmpty()) {
            return new Found(NONE, 0);
        }
        double distance = samples.get(0).object.centroid().z();
        Parallax best = NONE;
        double asSaved = NONE.likeness(samples);
        double least = asSaved;
        for (int round = 0; round < 12; round++) {
            Parallax from = best;
            for (int k = -STEPS; k <= STEPS; k++) {
                Parallax tried = from.changed(round % 3, k * STEP / (1 << (round / 3)), distance);
                double likeness = tried.likeness(samples);
                if (likeness < least) {
                    least = likeness;
                    best = tried;
                }
            }
        }
        return new Found(best, (asSaved - least) / Math.max(asSaved, UNLIKE));
    }

    /** The points with the frame's colours, if it has any, less those that the colour camera did not see. */
    PointCloud paint(PointCloud points, DepthFrame frame) {
        if (frame.colour == null) {
            return points;
        }
        int[] colours = IntStream.range(0, points.size())
                .map(point -> colourOf(points, point, frame))
                .toArray();
        return points.withColours(colours).filter(point -> colours[point] >= 0);
    }

    private Parallax changed(int which, double tangent, double distance) {
        return switch (which) {
            case 0 -> new Parallax(zoom, baseline + tangent * distance, drop);
            case 1 -> new Parallax(zoom, baseline, drop + tangent);
            default -> new Parallax(zoom + 2 * tangent, baseline, drop);
        };
    }

    private int colourOf(PointCloud points, int point, DepthFrame frame) {
        RgbImage image = Objects.requireNonNull(frame.colour);
        Pinhole camera = frame.camera;
        double across = camera.cx() + camera.fx() * zoom * (points.x(point) + baseline) / points.z(point);
        double down = camera.cy() + camera.fy() * (zoom * points.y(point) / points.z(point) + drop);
        double scale = (double) image.width() / camera.width();
        int column = (int) Math.floor((across + 0.5) * scale);
        int row = (int) Math.floor((down + 0.5 - camera.height() / 2.0) * scale + image.height() / 2.0);
        return column < 0 || column >= image.width() || row < 0 || row >= image.height()
                ? -1
                : image.pixel(column, row);
    }

    /** The mean Bhattacharyya coefficient of the object's and the table's colours. */
    private double likeness(List<Sample> samples) {
        double sum = 0;
        for (Sample sample : samples) {
            double[] object = histogram(sample.object, sample.frame);
            double[] table = histogram(sample.table, sample.frame);
            for (int bin = 0; bin < object.length; bin++) {
                sum += Math.sqrt(object[bin] * table[bin]);
            }
        }
        return sum / samples.size();
    }

    private double[] histogram(PointCloud points, DepthFrame frame) {
        double[] shares = new double[LEVELS * LEVELS * LEVELS];
        for (int point = 0; point < points.size(); point++) {
            int colour = colourOf(points, point, frame);
            if (colour >= 0) {
                int bin = (level(colour >> 16) * LEVELS + level(colour >> 8)) * LEVELS + level(colour);
                shares[bin] += 1.0 / points.size();
            }
        }
        return shares;
    }

    private static int level(int channel) {
        return (channel & 255) * LEVELS / 256;
    }
}

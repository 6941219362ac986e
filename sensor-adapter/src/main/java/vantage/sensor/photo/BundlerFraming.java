package vantage.sensor.photo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Correlation;
import vantage.engine.photo.Camera;
import vantage.sensor.photo.BundlerFile.Match;
import vantage.sensor.photo.BundlerFile.Station;

/**
 * How some photographs of one size lay when they were solved. A Bundler file does not say, but it has the colour of each
 * point and where each picture showed it, and only the right size finds those colours there.
 *
 * @param scale their size now over their size then
 * @param upright whether they had been turned as EXIF says. Bundler does not do so, but others who write its files do
 */
record BundlerFraming(double scale, boolean upright) {
    private static final BundlerFraming UNCHANGED = new BundlerFraming(1, false);

    private static final int PICTURES = 3;
    private static final int PICTURE_SIZE = 1600;
    private static final int MOST_MATCHES = 1000;
    private static final int FEWEST_MATCHES = 30;
    /** The matches are taken to reach at least this share of the way to an edge of the picture. */
    private static final double LEAST_REACH = 0.1;

    private static final double STEP = 1.001;
    /** A scale this close to a whole number, or to one over a whole number, is that. */
    private static final double SNAP = 0.008;

    private static final double LEAST_CORRELATION = 0.5;

    /** A match, and the brightness of its point. */
    record Mark(Match match, double tone) {
        static Mark of(Match match, int colour) {
            return new Mark(match, Math.sqrt(Srgb.light(colour, 1)));
        }
    }

    /** Empty if at no size do the pictures show what the file says. Takes one photograph or more. */
    static Optional<BundlerFraming> of(Map<PhotoFile, List<Mark>> marks) {
        List<Sample> samples = marks.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(PICTURES)
                .map(entry -> new Sample(entry.getKey(), entry.getKey().read(PICTURE_SIZE), entry.getValue()))
                .toList();
        PhotoFile file = samples.get(0).file;
        List<Mark> all = marks.values().stream().flatMap(List::stream).toList();
        if (samples.stream().mapToInt(sample -> sample.marks.size()).sum() < FEWEST_MATCHES
                || all.stream().mapToDouble(Mark::tone).distinct().count() < 2) {
            return Optional.of(UNCHANGED).filter(framing -> largestScale(all, file, false) >= 1 / (1 + SNAP));
        }
        List<BundlerFraming> framings = new ArrayList<>();
        for (boolean upright : file.exif().quarterTurns() == 0 ? List.of(false) : List.of(false, true)) {
            double largest = largestScale(all, file, upright);
            DoubleStream.iterate(largest, scale -> scale > LEAST_REACH * largest, scale -> scale / STEP)
                    .forEach(scale -> framings.add(new BundlerFraming(scale, upright)));
        }
        return framings.stream()
                .map(framing -> Map.entry(framing, framing.correlation(samples)))
                .filter(entry -> entry.getValue() >= LEAST_CORRELATION)
                .max(Map.Entry.comparingByValue())
                .map(entry -> entry.getKey().snapped());
    }

    /** For the upright picture at its present size. */
    Camera camera(Station station, PhotoFile file) {
        int turns = turns(file, upright);
        boolean side = turns % 2 == 1;
        return station.camera(side ? file.height() : file.width(), side ? file.width() : file.height(), scale)
                .turned(turns);
    }

    private record Sample(PhotoFile file, RgbImage picture, List<Mark> marks) {}

    private BundlerFraming snapped() {
        double round = scale >= 1 ? Math.rint(scale) : 1 / Math.rint(1 / scale);
        return Math.abs(scale / round - 1) < SNAP ? new BundlerFraming(round, upright) : this;
    }

    private double correlation(List<Sample> samples) {
        var pairs = new Correlation();
        float[] light = new float[3];
        for (Sample sample : samples) {
            RgbImage picture = sample.picture;
            double pixels = scale * picture.width() / sample.file.width();
            int turns = turns(sample.file, upright);
            for (int at = 0; at < sample.marks.size(); at += 1 + sample.marks.size() / MOST_MATCHES) {
                Match match = sample.marks.get(at).match.turned(turns);
                picture.lightAt(
                        picture.width() / 2.0 + pixels * match.right(),
                        picture.height() / 2.0 + pixels * match.down(),
                        light);
                pairs.add(Math.sqrt(light[1]), sample.marks.get(at).tone, 1);
            }
        }
        return pairs.coefficient(0);
    }

    /** At which every match still lies within the picture. */
    private static double largestScale(List<Mark> marks, PhotoFile file, boolean upright) {
        double reach = marks.stream()
                .map(mark -> mark.match.turned(turns(file, upright)))
                .mapToDouble(match ->
                        2 * Math.max(Math.abs(match.right()) / file.width(), Math.abs(match.down()) / file.height()))
                .max()
                .orElse(0);
        return 1 / Math.max(reach, Double.MIN_NORMAL);
    }

    private static int turns(PhotoFile file, boolean upright) {
        return upright ? 0 : file.exif().quarterTurns();
    }
}

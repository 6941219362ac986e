package vantage.sensor.photo;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.sensor.read.Input;
import vantage.sensor.read.Source;
import vantage.sensor.read.StoredPoses;

/**
 * What a file of Bundler v0.3 holds. Its cameras look along −z with y up, and count pixels from the middle of the
 * picture; here they are turned to look along z with y down. It gives neither the names nor the sizes of pictures.
 *
 * @param stations empty for a camera that was not solved
 */
record BundlerFile(List<Optional<Station>> stations, List<Point> points) {
    record Station(double focalPixels, Distortion distortion, Pose cameraFromModel) {
        /** For a picture that is so many times the size at which it was solved. */
        Camera camera(int width, int height, double scale) {
            return new Camera(
                    Lens.pinhole(width, height, scale * focalPixels).withDistortion(distortion), cameraFromModel);
        }

        double errorPixels(Vec3 position, Match match) {
            Vec3 seen = cameraFromModel.apply(position);
            double x = seen.x() / seen.z();
            double y = seen.y() / seen.z();
            return StrictMath.hypot(
                    focalPixels * distortion.x(x, y) - match.right(), focalPixels * distortion.y(x, y) - match.down());
        }
    }

    record Point(Vec3 position, int colour, List<Match> matches) {}

    /** Where a camera saw a point, from the middle of its picture. */
    record Match(int station, float right, float down) {
        /** In the picture turned clockwise by so many quarters. */
        Match turned(int quarters) {
            return quarters == 0 ? this : new Match(station, -down, right).turned(quarters - 1);
        }
    }

    static BundlerFile read(Source source) throws IOException {
        try (var input = new Input(source)) {
            var values = new Values.Text(input);
            long cameras = line(values).whole(0);
            long points = values.whole(0);
            var file = new BundlerFile(new ArrayList<>(), new ArrayList<>());
            for (long camera = 0; camera < cameras; camera++) {
                file.stations.add(station(values));
            }
            for (long point = 0; point < points; point++) {
                file.points.add(point(values, cameras));
            }
            if (values.nextRecord()) {
                throw input.fault("the file goes on after the cameras and points that it counts", Values.EXPORT_AGAIN);
            }
            return file;
        }
    }

    private static Optional<Station> station(Values.Text values) throws IOException {
        Vec3 lens = line(values).vector();
        Vec3 right = line(values).vector();
        Vec3 up = line(values).vector();
        Vec3 back = line(values).vector();
        Vec3 shift = line(values).vector();
        if (lens.x() == 0 || right.length() == 0) {
            return Optional.empty();
        }
        var pose = new Pose(right, up.times(-1), back.times(-1), new Vec3(shift.x(), -shift.y(), -shift.z()));
        if (lens.x() < 0 || !StoredPoses.isRigid(pose)) {
            throw values.input()
                    .fault("the camera that ends here has an impossible focal length or rotation", Values.EXPORT_AGAIN);
        }
        return Optional.of(new Station(lens.x(), Distortion.radial(lens.y(), lens.z()), StoredPoses.tidied(pose)));
    }

    private static Point point(Values.Text values, long cameras) throws IOException {
        Vec3 position = line(values).vector();
        int colour = line(values).colour();
        List<Match> matches = new ArrayList<>();
        for (long left = line(values).whole(0); left > 0; left--) {
            long station = values.whole(0);
            if (station >= cameras) {
                throw values.input().fault("there is no camera " + station, Values.EXPORT_AGAIN);
            }
            values.number();
            matches.add(new Match((int) station, (float) values.number(), (float) -values.number()));
        }
        return new Point(position, colour, List.copyOf(matches));
    }

    private static Values line(Values.Text values) throws IOException {
        if (!values.nextRecord()) {
            throw values.input().fault("the file ends too soon", "Copy or export it again.");
        }
        return values;
    }
}

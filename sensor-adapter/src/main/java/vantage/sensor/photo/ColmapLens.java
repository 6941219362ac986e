package vantage.sensor.photo;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.sensor.read.Input;

/** The lens models of COLMAP, whose pixels lie as ours do. */
final class ColmapLens {
    /** In the order of their numbers in a binary file. */
    static final List<String> MODELS = List.of(
            "SIMPLE_PINHOLE",
            "PINHOLE",
            "SIMPLE_RADIAL",
            "RADIAL",
            "OPENCV",
            "OPENCV_FISHEYE",
            "FULL_OPENCV",
            "FOV",
            "SIMPLE_RADIAL_FISHEYE",
            "RADIAL_FISHEYE",
            "THIN_PRISM_FISHEYE");

    private static final int LONGEST_SIDE = 1 << 20;

    private ColmapLens() {}

    /** Reads the size of the picture and the parameters that follow the name of a model. */
    static Lens read(String model, Values values, Input input) throws IOException {
        boolean oneFocal = model.equals("SIMPLE_PINHOLE") || model.endsWith("RADIAL");
        int bends = switch (model) {
            case "SIMPLE_PINHOLE", "PINHOLE" -> 0;
            case "SIMPLE_RADIAL" -> 1;
            case "RADIAL" -> 2;
            case "OPENCV" -> 4;
            case "FULL_OPENCV" -> 8;
            default ->
                throw input.fault(
                        "the lens model " + model + " is not one of the pinhole, radial and OpenCV models",
                        "Run \"colmap image_undistorter\", and hand over the pictures and cameras that it writes.");
        };
        long width = values.whole(Long.BYTES);
        long height = values.whole(Long.BYTES);
        double fx = values.number();
        double fy = oneFocal ? fx : values.number();
        double cx = values.number();
        double cy = values.number();
        double[] k = new double[8];
        for (int at = 0; at < bends; at++) {
            k[at] = values.number();
        }
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE || Math.min(fx, fy) <= 0) {
            throw input.fault("the size of the picture or the focal length is impossible", Values.EXPORT_AGAIN);
        }
        var distortion = new Distortion(k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7]);
        return new Lens((int) width, (int) height, fx, fy, cx, cy, distortion);
    }

    /** The model, the size and the parameters, as a text file has them. */
    static String text(Lens lens) {
        Distortion d = lens.distortion();
        double[] all = {
            lens.fx(), lens.fy(), lens.cx(), lens.cy(), d.k1(), d.k2(), d.p1(), d.p2(), d.k3(), d.k4(), d.k5(), d.k6()
        };
        int count = isZeroFrom(4, all) ? 4 : isZeroFrom(8, all) ? 8 : all.length;
        var line = new StringBuilder(count == 4 ? "PINHOLE" : count == 8 ? "OPENCV" : "FULL_OPENCV");
        line.append(' ').append(lens.width()).append(' ').append(lens.height());
        Arrays.stream(all, 0, count).forEach(value -> line.append(' ').append(value));
        return line.toString();
    }

    private static boolean isZeroFrom(int first, double[] values) {
        return Arrays.stream(values, first, values.length).allMatch(value -> value == 0);
    }
}

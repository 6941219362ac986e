package vantage.sensor.photo;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;

/** Writes cameras as a sparse model of COLMAP without points, for the pixels as they are stored. */
public final class ColmapWriter {
    private ColmapWriter() {}

    /** The text of each of the model's three files, by its name. Photographs without a camera are left out. */
    public static Map<String, String> texts(List<PhotoFile> photographs, Map<String, Camera> cameras) {
        var lenses = new StringBuilder("# CAMERA_ID MODEL WIDTH HEIGHT PARAMS[]\n");
        var images = new StringBuilder("# IMAGE_ID QW QX QY QZ TX TY TZ CAMERA_ID NAME, and a line of features\n");
        int id = 0;
        for (PhotoFile file : photographs) {
            Camera upright = cameras.get(file.name());
            if (upright != null) {
                Camera stored = upright.turned(-file.exif().quarterTurns());
                id++;
                lenses.append(id + " " + ColmapLens.text(stored.lens()) + "\n");
                images.append(id + " " + text(stored.cameraFromModel()) + " " + id + " " + file.name() + "\n\n");
            }
        }
        return new TreeMap<>(
                Map.of("cameras.txt", lenses.toString(), "images.txt", images.toString(), "points3D.txt", ""));
    }

    /** Each row below is the quaternion times four of its parts; the row of the largest part is the most exact. */
    private static String text(Pose pose) {
        Vec3 x = pose.rowX();
        Vec3 y = pose.rowY();
        Vec3 z = pose.rowZ();
        double[][] rows = {
            {1 + x.x() + y.y() + z.z(), z.y() - y.z(), x.z() - z.x(), y.x() - x.y()},
            {z.y() - y.z(), 1 + x.x() - y.y() - z.z(), x.y() + y.x(), x.z() + z.x()},
            {x.z() - z.x(), x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y()},
            {y.x() - x.y(), x.z() + z.x(), y.z() + z.y(), 1 - x.x() - y.y() + z.z()}
        };
        int best = 0;
        for (int part = 1; part < rows.length; part++) {
            best = rows[part][part] > rows[best][best] ? part : best;
        }
        var line = new StringBuilder();
        for (double part : rows[best]) {
            line.append(part / (2 * Math.sqrt(rows[best][best]))).append(' ');
        }
        return line
                + (pose.shift().x() + " " + pose.shift().y() + " "
                        + pose.shift().z());
    }
}

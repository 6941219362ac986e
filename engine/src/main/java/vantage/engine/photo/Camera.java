package vantage.engine.photo;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** A lens, and where it stood. */
public record Camera(Lens lens, Pose cameraFromModel) {
    private static final Pose QUARTER_TURN = new Pose(new Vec3(0, -1, 0), Vec3.X, Vec3.Z, Vec3.ZERO);

    public static Camera looking(Lens lens, Vec3 eye, Vec3 target, Vec3 up) {
        return new Camera(lens, Pose.looking(eye, target, up).inverse());
    }

    public Pose modelFromCamera() {
        return cameraFromModel.inverse();
    }

    public Vec3 eye() {
        return modelFromCamera().shift();
    }

    /** The step from the eye, in the model's frame, that adds 1 to the depth of what is seen at a place. */
    public Vec3 ray(double column, double row) {
        return modelFromCamera().rotate(lens.ray(column, row));
    }

    /** Make one for each chunk of work, and reuse it. */
    public Projector projector() {
        return new Projector(this);
    }

    public Camera resized(int width, int height) {
        return new Camera(lens.resized(width, height), cameraFromModel);
    }

    /** The same camera once the model has been moved. */
    public Camera moved(Pose newFromOld) {
        return new Camera(lens, cameraFromModel.times(newFromOld.inverse()));
    }

    /** The same camera for the offsets of a cloud from its origin. */
    public Camera about(Vec3 origin) {
        return new Camera(lens, cameraFromModel.times(Pose.translation(origin)));
    }

    /** The same camera once every coordinate of the model has been multiplied by a factor. */
    public Camera scaled(double factor) {
        Pose old = cameraFromModel;
        return new Camera(
                lens, new Pose(old.rowX(), old.rowY(), old.rowZ(), old.shift().times(factor)));
    }

    /** The camera of the picture turned clockwise by so many quarters, which may be fewer than none. */
    public Camera turned(int quarters) {
        return quarters % 4 == 0
                ? this
                : new Camera(lens.turned(), QUARTER_TURN.times(cameraFromModel)).turned(quarters - 1);
    }
}

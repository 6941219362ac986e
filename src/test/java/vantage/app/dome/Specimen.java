package vantage.app.dome;

import java.util.SplittableRandom;
import vantage.engine.math.Vec3;

/** A seeded relief with a known answer, on a table at z = 0. Lengths are in picture widths from the middle, y up. */
public final class Specimen {
    public enum Shape {
        COIN,
        /** Most of a half sphere, which shadows itself and the table. */
        BOSS,
        /** A cushion with sharp cuts. */
        TABLET,
        /** Fills the picture. */
        WALL
    }

    private static final int GRAIN = 128;

    private final Shape shape;
    private final Vec3[] marks = new Vec3[14];
    private final double[] grain;

    public Specimen(Shape shape, long seed) {
        this.shape = shape;
        var random = new SplittableRandom(seed);
        for (int mark = 0; mark < marks.length; mark++) {
            marks[mark] = new Vec3(
                    random.nextDouble(-0.27, 0.27), random.nextDouble(-0.22, 0.22), random.nextDouble(0.03, 0.06));
        }
        grain = random.doubles(GRAIN * GRAIN).toArray();
    }

    /** From left to right. */
    public double width() {
        return shape == Shape.WALL ? 1 : 0.76;
    }

    public boolean covers(double x, double y) {
        return reach(x, y) < 1;
    }

    public double height(double x, double y) {
        double reach = reach(x, y);
        if (reach >= 1) {
            return 0;
        }
        return switch (shape) {
            case COIN -> 0.04 + 0.4 * bumps(x, y) + 0.015 * Math.exp(-Math.pow((reach - 0.9) / 0.07, 2));
            case BOSS -> Math.sqrt(0.42 * 0.42 - x * x - y * y) - 0.15 + 0.2 * bumps(x, y);
            case TABLET -> 0.12 - 0.07 * reach * reach - cuts(x, y);
            case WALL -> 0.1 + 0.05 * x + 0.7 * bumps(x / 1.6, y / 1.6) + 0.012 * Math.sin(25 * x + 14 * y);
        };
    }

    public Vec3 normal(double x, double y) {
        double step = 1e-6;
        return new Vec3(height(x, y) - height(x + step, y), height(x, y) - height(x, y + step), step).unit();
    }

    /** Linear red, green and blue: clay, with dark paint in patches. */
    public Vec3 albedo(double x, double y) {
        return grain(9 * x, 9 * y) > 0.68 ? new Vec3(0.1, 0.11, 0.2) : new Vec3(0.55, 0.33, 0.18);
    }

    /** From 0 to 1, and smooth between whole numbers. */
    public double grain(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int across = column + corner % 2;
            int down = row + corner / 2;
            sum += (1 - Math.abs(x - across))
                    * (1 - Math.abs(y - down))
                    * grain[Math.floorMod(down, GRAIN) * GRAIN + Math.floorMod(across, GRAIN)];
        }
        return sum;
    }

    private double reach(double x, double y) {
        return switch (shape) {
            case COIN, BOSS -> Math.sqrt(x * x + y * y) / 0.38;
            case TABLET -> Math.sqrt(Math.sqrt(Math.pow(x / 0.38, 4) + Math.pow(y / 0.3, 4)));
            case WALL -> 0;
        };
    }

    private double bumps(double x, double y) {
        double sum = 0;
        for (Vec3 mark : marks) {
            double near = 1 - (Math.pow(x - mark.x(), 2) + Math.pow(y - mark.y(), 2)) / Math.pow(2 * mark.z(), 2);
            sum += near > 0 ? mark.z() * near * near * near : 0;
        }
        return sum;
    }

    private double cuts(double x, double y) {
        double deepest = 0;
        for (Vec3 mark : marks) {
            deepest = Math.max(deepest, 0.5 * mark.z() - Math.abs(y - mark.y()) - 0.3 * Math.abs(x - mark.x()));
        }
        return deepest;
    }
}

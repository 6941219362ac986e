package vantage.engine.predict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.view.Lattice;
import vantage.engine.view.Shell;
import vantage.engine.view.Volume;
import vantage.engine.work.Workers;

/**
 * Closes a surface smoothly. Behind each point lies the largest ball that holds no other surface and no empty space,
 * and the skin of all those balls is the guess: round behind a pot, slim behind an arm. Method: the union of medial
 * balls (Amenta and Kolluri, 2000), on a lattice.
 */
final class SmoothClosure implements Guesser {
    /** A ball still counts as touching its point when it is this much smaller than its distance from it. */
    private static final double SLACK = 0.85;

    /** Empty space with the backs of walls on this many of its six sides is the hollow of a vessel. */
    private static final int WALLED_SIDES = 3;

    private record Ball(int cell, float radius) {}

    @Override
    public List<Guess> guess(Knowledge known, Workers workers) {
        return List.of(named(over(known, known.shell())));
    }

    /** All that can be expected at first: something round in the middle of the room. */
    static Guess beforeAnyScan(Knowledge known) {
        Volume room = known.room();
        var ball = new Ball(known.lattice().cellAt(room.centre()), (float) (room.radius() / 2));
        return named(skin(List.of(ball), known.lattice()));
    }

    private static Guess named(PointCloud surface) {
        return new Guess(Guess.Kind.CLOSURE, "smooth closure", surface);
    }

    /** The skin of the balls behind a shell. */
    static PointCloud over(Knowledge known, Shell shell) {
        PointCloud surface = shell.points();
        Lattice lattice = known.lattice();
        float[] room = lattice.distancesTo(obstacles(known, surface, shell));
        List<Ball> balls = IntStream.range(0, surface.size())
                .filter(point -> Double.isNaN(InnerWall.thicknessAt(surface, shell, point, lattice.cell())))
                .map(point -> centreBehind(surface, point, lattice, room))
                .filter(cell -> cell >= 0)
                .distinct()
                .mapToObj(cell -> new Ball(cell, (float) (room[cell] * lattice.cell())))
                .sorted(Comparator.comparingDouble(Ball::radius).reversed())
                .toList();
        return skin(balls, lattice);
    }

    private static boolean[] obstacles(Knowledge known, PointCloud surface, Shell shell) {
        Lattice lattice = known.lattice();
        byte[] walled = new byte[lattice.size()];
        shell.forEachCell(cell -> {
            for (int stride = 1, axis = 0; axis < 3; stride *= lattice.across(), axis++) {
                float facing = facing(surface, shell.pointIn(cell), axis);
                if (facing != 0) {
                    int at = cell / stride % lattice.across();
                    wall(
                            walled,
                            shell,
                            cell,
                            facing < 0 ? stride : -stride,
                            facing < 0 ? lattice.across() - 1 - at : at);
                }
            }
        });
        boolean[] obstacles = new boolean[walled.length];
        for (int cell = 0; cell < obstacles.length; cell++) {
            obstacles[cell] = known.seemsEmpty(cell) && walled[cell] < WALLED_SIDES;
        }
        for (int point = 0; point < surface.size(); point++) {
            int cell = lattice.cellAt(surface.offset(point));
            if (cell >= 0) {
                obstacles[cell] = true;
            }
        }
        return obstacles;
    }

    /** Counts a wall for its own cell, and for those behind it as far as the next surface. */
    private static void wall(byte[] walled, Shell shell, int cell, int stride, int cellsLeft) {
        walled[cell]++;
        for (int step = 1; step <= cellsLeft && shell.pointIn(cell + step * stride) < 0; step++) {
            walled[cell + step * stride]++;
        }
    }

    private static float facing(PointCloud surface, int point, int axis) {
        return axis == 0 ? surface.normalX(point) : axis == 1 ? surface.normalY(point) : surface.normalZ(point);
    }

    private static int centreBehind(PointCloud surface, int point, Lattice lattice, float[] room) {
        Vec3 step = surface.normal(point).times(-lattice.cell());
        int best = -1;
        for (int depth = 1; depth < lattice.across(); depth++) {
            int cell = lattice.cellAt(surface.offset(point).plus(step.times(depth)));
            if (cell < 0 || room[cell] < SLACK * depth - 1) {
                break;
            }
            best = room[cell] > (best < 0 ? 0 : room[best]) ? cell : best;
        }
        return best;
    }

    /** Takes the largest ball first, and passes over any that hardly reaches out of those before it. */
    private static PointCloud skin(List<Ball> balls, Lattice lattice) {
        float side = (float) lattice.cell();
        float[] depths = new float[lattice.size()];
        Arrays.fill(depths, -side);
        int[] centres = new int[depths.length];
        for (Ball ball : balls) {
            if (depths[ball.cell()] < 0.9 * ball.radius() - side / 2) {
                lattice.forEachNear(lattice.centre(ball.cell()), ball.radius() + side / 2, (i, j, k, dx, dy, dz) -> {
                    int cell = lattice.number(i, j, k);
                    float depth = ball.radius() - (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
                    if (depth > depths[cell]) {
                        depths[cell] = depth;
                        centres[cell] = ball.cell();
                    }
                });
            }
        }
        var skin = new OrientedPoints();
        for (int cell = 0; cell < depths.length; cell++) {
            if (Math.abs(depths[cell]) <= 0.6 * side) {
                Vec3 outwards = lattice.centre(cell)
                        .minus(lattice.centre(centres[cell]))
                        .unit();
                skin.add(lattice.centre(cell).plus(outwards.times(depths[cell])), outwards);
            }
        }
        return skin.cloud();
    }
}

package vantage.engine.register;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * Poses from the order of capture. Before a fixed sensor, every scan on a turntable is the one before, turned about one
 * axis. A sure link between two scans in a row gives that axis; a log gives the angles, or else they are taken to be even
 * if two sure links show the same step and the scans that follow it make exactly one round.
 */
final class Turntable {
    /** How far a measured turn may lie from a logged one, and from an even step. */
    private static final double LOG_SLACK = Math.toRadians(3);

    private static final double STEP_SLACK = Math.toRadians(0.5);

    /** Outside these angles a turn does not fix its axis, or its sense. */
    private static final double LEAST_TURN = Math.toRadians(4);

    private static final double MOST_TURN = Math.toRadians(170);

    private final List<Piece> pieces;
    private final Map<Integer, Double> loggedDegrees;
    private final Predicate<Fit> isClose;

    /** For each scan but the last, the sure turn that takes the next scan's frame to its own, if there is one. */
    private final List<Optional<Turn>> turns;

    private record Turn(Vec3 point, Vec3 axis, double radians) {
        Pose by(double angle) {
            return Pose.rotationAbout(point, axis, angle);
        }
    }

    /**
     * Takes the pieces in the order of capture.
     *
     * @param sure for each piece but the last, a link between it and the next that is beyond doubt
     * @param isClose whether two scans that fit like this could be in their true poses
     */
    Turntable(
            List<Piece> pieces, Map<Integer, Double> loggedDegrees, List<Optional<Link>> sure, Predicate<Fit> isClose) {
        this.pieces = pieces;
        this.loggedDegrees = loggedDegrees;
        this.isClose = isClose;
        turns = sure.stream().map(link -> link.flatMap(this::turnOf)).toList();
    }

    /** A frame for each run of scans that one axis explains. */
    List<Hints.Frame> frames() {
        List<Hints.Frame> frames = new ArrayList<>();
        int free = 0;
        for (int scan = 0; scan < turns.size(); scan++) {
            int witness = scan;
            Optional<SortedMap<Integer, Pose>> run = scan < free
                    ? Optional.empty()
                    : turns.get(scan).flatMap(turn -> logged(witness, turn).or(() -> even(witness, turn)));
            if (run.isPresent()) {
                frames.add(new Hints.Frame(Basis.TURNTABLE, run.get()));
                free = run.get().lastKey();
            }
        }
        return frames;
    }

    private Optional<SortedMap<Integer, Pose>> logged(int witness, Turn turn) {
        IntToDoubleFunction logged = scan -> Math.toRadians(loggedDegrees.getOrDefault(scan, Double.NaN));
        double step =
                Math.IEEEremainder(logged.applyAsDouble(witness + 1) - logged.applyAsDouble(witness), 2 * Math.PI);
        return Math.abs(Math.abs(step) - turn.radians()) < LOG_SLACK
                ? Optional.of(run(witness, turn, scan -> Math.signum(step) * logged.applyAsDouble(scan)))
                : Optional.empty();
    }

    /** The first view may be taken again at the end of the round. */
    private Optional<SortedMap<Integer, Pose>> even(int witness, Turn turn) {
        long stops = Math.round(2 * Math.PI / turn.radians());
        double step = 2 * Math.PI / stops;
        if (stops > pieces.size() || Math.abs(step - turn.radians()) > STEP_SLACK) {
            return Optional.empty();
        }
        SortedMap<Integer, Pose> run = run(witness, turn, scan -> scan * step);
        List<Turn> measured = turns.subList(run.firstKey(), run.lastKey()).stream()
                .flatMap(Optional::stream)
                .toList();
        boolean even = measured.size() >= 2
                && measured.stream()
                        .allMatch(other -> Math.abs(other.radians() - step) <= STEP_SLACK
                                && other.axis().dot(turn.axis()) > 0);
        return even && (run.size() == stops || run.size() == stops + 1) ? Optional.of(run) : Optional.empty();
    }

    /** The scans to either side of a witness, as far as each fits the one before at these angles. */
    private SortedMap<Integer, Pose> run(int witness, Turn turn, IntToDoubleFunction radians) {
        IntPredicate follows = scan -> fits(scan, turn, radians.applyAsDouble(scan + 1) - radians.applyAsDouble(scan));
        int first = witness;
        int last = witness + 1;
        while (first > 0 && follows.test(first - 1)) {
            first--;
        }
        while (last + 1 < pieces.size() && follows.test(last)) {
            last++;
        }
        var run = new TreeMap<Integer, Pose>();
        IntStream.rangeClosed(first, last).forEach(scan -> run.put(scan, turn.by(radians.applyAsDouble(scan))));
        return run;
    }

    private boolean fits(int scan, Turn turn, double radians) {
        if (Double.isNaN(radians)) {
            return false;
        }
        Piece fixed = pieces.get(scan);
        Piece moving = pieces.get(scan + 1);
        Pose start = fixed.pieceFromScan.times(turn.by(radians)).times(moving.pieceFromScan.inverse());
        Pose settled = Icp.held(moving, fixed, start);
        return moving.apart(start, settled) < moving.voxel
                && isClose.test(new FitGauge(moving).against(fixed, settled).fit());
    }

    /** The link as a turn about a line (Chasles), unless it also shifts along that line. */
    private Optional<Turn> turnOf(Link link) {
        Piece moving = pieces.get(link.moving());
        Pose fixedFromMoving = pieces.get(link.fixed())
                .pieceFromScan
                .inverse()
                .times(link.fixedFromMoving())
                .times(moving.pieceFromScan);
        Pose step = link.fixed() < link.moving() ? fixedFromMoving : fixedFromMoving.inverse();
        double radians = step.radians();
        Vec3 axis = new Vec3(
                        step.rowZ().y() - step.rowY().z(),
                        step.rowX().z() - step.rowZ().x(),
                        step.rowY().x() - step.rowX().y())
                .unit();
        double along = step.shift().dot(axis);
        if (radians < LEAST_TURN || radians > MOST_TURN || Math.abs(along) > moving.voxel / 2) {
            return Optional.empty();
        }
        Vec3 across = step.shift().minus(axis.times(along));
        Vec3 point = across.plus(axis.cross(across).times(1 / StrictMath.tan(radians / 2)))
                .times(0.5);
        return Optional.of(new Turn(point, axis, radians));
    }
}

package vantage.app.guide;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.hand.Cropping;
import vantage.engine.hand.Levelling;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.predict.Completion;
import vantage.engine.predict.Guesser;
import vantage.engine.predict.Predictor;
import vantage.engine.predict.Sketch;
import vantage.engine.view.Mounting;
import vantage.engine.view.Outlook;
import vantage.engine.view.RangeImage;
import vantage.engine.view.Rig;
import vantage.engine.view.Station;
import vantage.engine.view.Stop;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.capture.Admission;
import vantage.rules.capture.Blocked;
import vantage.rules.capture.CaptureRules;
import vantage.rules.capture.Crop;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;
import vantage.rules.capture.Rating;
import vantage.rules.capture.Standing;

/**
 * Guides one capture: it is told what came of each view, and answers with the next. Geometry places the scans, guesses
 * the rest and rates the stops; the rules judge the scans and choose. It keeps nothing that cannot be rebuilt: a new
 * guide that is told the same things in the same order gives the same advice. For one thread at a time.
 */
public final class ViewGuide {
    private final Rig rig;
    private final Workers workers;
    private final CaptureRules rules = CaptureRules.STANDARD;
    private final Predictor predictor;
    private final Mounting mounting;
    private final List<PlacedScan> placed = new ArrayList<>();
    private final Map<Integer, Blocked> blocked = new TreeMap<>();
    private final BitSet used = new BitSet();
    private Limits limits;
    private int views;
    private int refusalsInARow;
    private boolean posesKnown = true;

    /** Takes a library's guesser that is new for this capture, or {@link Guesser#NONE}. */
    public ViewGuide(Rig rig, Limits limits, Guesser library, Workers workers) {
        this.rig = rig;
        this.limits = limits;
        this.workers = workers;
        predictor = new Predictor(rig, library, workers);
        mounting = new Mounting(rig);
    }

    /**
     * Places a scan and learns from it, unless the rules refuse it. Either way its stop is not advised again.
     *
     * @param raw in the camera's frame and the rig's units
     * @param roughRigFromCamera null if the rig cannot say
     */
    public Ruling<Admission> add(int stop, PointCloud raw, @Nullable Pose roughRigFromCamera) {
        Stop at = rig.stops().get(stop);
        Pose rigFromCamera = Objects.requireNonNullElse(roughRigFromCamera, at.rigFromCamera());
        PointCloud points = rig.objectIn(raw, rigFromCamera);
        posesKnown = roughRigFromCamera != null;
        Placing.Result result = placing().place(RangeImage.of(points, rig.sensor()), at, rigFromCamera, posesKnown);
        return learn(stop, points, rigFromCamera, result);
    }

    /** The same for a scanner that a person held at the stop, and aimed by eye. A scan that the rig would crop is refused. */
    public Ruling<Admission> addByHand(int stop, PointCloud raw) {
        Stop at = rig.stops().get(stop);
        Pose rigFromCamera = Levelling.rigFromCamera(rig, raw, at.rigFromCamera());
        PointCloud points = rig.objectIn(raw, rigFromCamera);
        Optional<Ruling<Admission>> cutOff =
                rules.against(new Crop(points.size(), Cropping.pointsCutOff(rig, raw, rigFromCamera)));
        if (cutOff.isPresent()) {
            refused(stop, false);
            return cutOff.get();
        }
        posesKnown = false;
        Placing.Result result = placing().placeByHand(RangeImage.of(points, rig.sensor()), at, rigFromCamera);
        return learn(stop, points, rigFromCamera, result);
    }

    /** Has the effect that {@link #add} has with a scan that the rules refuse. */
    public void refused(int stop, boolean poseGiven) {
        posesKnown = poseGiven;
        used.set(stop);
        refusalsInARow++;
        mounting.lose(rig.stops().get(stop));
        views++;
    }

    /** Rules out a stop that the rig could not reach or a person skipped. What only it shows still counts as missing. */
    public void block(int stop, String reason) {
        blocked.put(Objects.checkIndex(stop, rig.stops().size()), new Blocked(stop, reason));
    }

    /** Notes that a person has stood the object in this way, so that where it is must be found anew. */
    public void turned(String mount) {
        rig.stops().stream()
                .filter(stop -> mount.equals(stop.mount()))
                .findFirst()
                .ifPresent(mounting::lose);
    }

    public void limit(Limits changed) {
        limits = changed;
    }

    /** Asking changes nothing, so a guide that is being rebuilt need not be asked. */
    public Advice advise() {
        List<Station> stations = mounting.stations(predictor.known().surface());
        Outlook outlook = predictor.outlook(stations);
        double attainable = outlook.coverageAfter(open(limits.mayTurnOver()));
        var standing = new Standing(views, refusalsInARow, outlook.coverage(), attainable, posesKnown);
        BitSet plan = mounting.isLost()
                ? mostOverlapping(outlook)
                : plan(outlook, rules.policy().goal(limits, standing));
        List<Rating> ratings = IntStream.range(0, stations.size())
                .filter(stop -> !used.get(stop))
                .mapToObj(stop -> new Rating(
                        stop,
                        rig.stops().get(stop).label(),
                        outlook.gain(stop),
                        outlook.overlap(stop),
                        travel(stop),
                        turnsOver(stop),
                        plan.get(stop)))
                .toList();

        return new Advice(
                rules.chooseMove(standing, limits, ratings, List.copyOf(blocked.values())),
                outlook.coverage(),
                placed.isEmpty() ? List.of() : predictor.beliefs());
    }

    public List<PlacedScan> placedScans() {
        return List.copyOf(placed);
    }

    /** The best guess's surface where nothing was measured, in the frame of the placed scans. */
    public Completion completion() {
        return predictor.completion();
    }

    /** The capture as it stands, in the rig's frame at the stop of this move, or at an ending in the object's. */
    public Sketch sketch(Move move) {
        if (move.ends()) {
            return predictor.sketch(null);
        }
        Stop next = rig.stops().get(move.stop());
        Pose objectFromRig = mounting.objectFromRig(next, predictor.known().surface());
        return predictor
                .sketch(mounting.station(objectFromRig.times(next.rigFromCamera()), objectFromRig))
                .moved(objectFromRig.inverse());
    }

    private Placing placing() {
        return new Placing(predictor.known(), mounting, rules, workers);
    }

    private Ruling<Admission> learn(int stop, PointCloud points, Pose rigFromCamera, Placing.Result result) {
        if (result.ruling().value() == Admission.ACCEPTED) {
            used.set(stop);
            refusalsInARow = 0;
            mounting.settle(rig.stops().get(stop), result.objectFromRig());
            predictor.add(result.sighting(), result.points());
            placed.add(new PlacedScan(views++, stop, points, rigFromCamera, result.objectFromCamera()));
        } else {
            refused(stop, posesKnown);
        }
        return result.ruling();
    }

    /** Counts on turning the object over only if the target cannot be reached as it stands. */
    private BitSet plan(Outlook outlook, double goal) {
        BitSet asItStands = open(false);
        boolean enough = outlook.coverageAfter(asItStands) >= goal;
        return outlook.plan(enough ? asItStands : open(limits.mayTurnOver()), goal);
    }

    /** An object that is lost must first be found again, by the view that shares most with what is known. */
    private BitSet mostOverlapping(Outlook outlook) {
        var plan = new BitSet();
        open(false).stream()
                .filter(stop -> outlook.gain(stop) >= rules.policy().leastGain())
                .boxed()
                .max(Comparator.comparingDouble(outlook::overlap))
                .ifPresent(plan::set);
        return plan;
    }

    private BitSet open(boolean withTurning) {
        var open = new BitSet();
        IntStream.range(0, rig.stops().size())
                .filter(stop -> !used.get(stop) && !blocked.containsKey(stop) && (withTurning || !turnsOver(stop)))
                .forEach(open::set);
        return open;
    }

    private boolean turnsOver(int stop) {
        return mounting.needsTurning(rig.stops().get(stop));
    }

    private double travel(int stop) {
        return placed.isEmpty()
                ? 0
                : bearing(stop).distanceTo(bearing(placed.get(placed.size() - 1).stop())) / 2;
    }

    private Vec3 bearing(int stop) {
        return rig.stops()
                .get(stop)
                .rigFromCamera()
                .shift()
                .minus(rig.volume().centre())
                .unit();
    }
}

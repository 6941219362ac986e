package vantage.app.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import vantage.app.BadInputException;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.track.Consensus;
import vantage.engine.track.DepthFrame;
import vantage.engine.track.Fix;
import vantage.engine.track.Glimpse;
import vantage.engine.track.Match;
import vantage.engine.track.Parallax;
import vantage.engine.track.StatedUnit;
import vantage.engine.track.Subject;
import vantage.engine.track.Tracker;
import vantage.engine.track.Worth;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.rules.Ruling;
import vantage.rules.frames.ColourShift;
import vantage.rules.frames.Elsewhere;
import vantage.rules.frames.FrameRules;
import vantage.rules.frames.Sighting;
import vantage.rules.frames.View;

/** The frames of a depth camera, with the object found in them and followed. Geometry measures, and the rules judge. */
public final class Sequence {
    private static final int PROBES = 12;
    private static final Decision UNSEEN = new Decision(
            "The object is not in the frame",
            "Left out",
            "The object was not found in it. Keep the object near the middle of the picture, with clear table round it.");

    private final IntFunction<DepthFrame> frames;
    private final int count;
    private final Workers workers;
    private final Subject subject;
    private final Parallax parallax;
    private final List<Decision> decisions = new ArrayList<>();

    /** The frames that show the object, and what each shows. */
    private final List<Integer> showing = new ArrayList<>();

    private final List<Glimpse> glimpses = new ArrayList<>();

    /** Looks for the object in each frame, and holds only a few frames at a time. */
    public Sequence(
            int count, IntFunction<DepthFrame> frames, double millimetresPerUnit, Workers workers, Progress progress) {
        this.count = count;
        this.frames = frames;
        this.workers = workers;
        int[] spread = PointCloud.spread(count, PROBES);
        List<DepthFrame> probes = workers.map(spread.length, probe -> frames.apply(spread[probe]));
        subject = Subject.of(probes, workers).orElseThrow(Sequence::nothingSeen);
        Parallax.Found found = subject.searchParallax(probes, workers);
        Ruling<Boolean> shifted = FrameRules.STANDARD.isApplied(
                new ColourShift(found.gain(), Math.abs(found.parallax().baseline()) * millimetresPerUnit));
        decisions.add(Decisions.of(shifted));
        parallax = shifted.value() ? found.parallax() : Parallax.NONE;
        var done = new AtomicInteger();
        List<Optional<Glimpse>> seen = workers.map(count, frame -> {
            progress.reached((double) done.incrementAndGet() / count);
            return subject.glimpse(frames.apply(frame), parallax);
        });
        IntStream.range(0, count).filter(frame -> seen.get(frame).isPresent()).forEach(showing::add);
        seen.forEach(glimpse -> glimpse.ifPresent(glimpses::add));
        if (glimpses.isEmpty()) {
            throw nothingSeen();
        }
    }

    /** How many of the frames' units one of the poses' is, roughly; 0 if the poses do not tell. */
    public double unitOf(Map<Integer, Pose> worldFromCamera) {
        return StatedUnit.of(glimpses, byGlimpse(worldFromCamera));
    }

    /** A pose for every frame, given those that came with some. A table is at z = 0 in the model's frame. */
    public List<ScanPose> track(Map<Integer, Pose> worldFromCamera) {
        List<Tracker.Track> tracks = Tracker.track(
                glimpses,
                byGlimpse(worldFromCamera),
                subject.size(),
                fix -> judge(fix).value(),
                workers);
        List<ScanPose> poses = new ArrayList<>(Collections.nCopies(count, new ScanPose(null, false, null, UNSEEN)));
        for (int at = 0; at < tracks.size(); at++) {
            Tracker.Track track = tracks.get(at);
            poses.set(
                    showing.get(at),
                    new ScanPose(track.modelFromCamera().orElse(null), false, null, Decisions.of(judge(track.fix()))));
        }
        return poses;
    }

    /** Those of the placed frames that are worth processing, in order. */
    public List<Integer> choose(List<ScanPose> poses) {
        return Worth.choose(glimpses, placed(poses, showing), subject.size(), this::isWanted).stream()
                .map(worth -> showing.get(worth.frame()))
                .sorted()
                .toList();
    }

    /** Takes the frames that were chosen. */
    public Consensus consensusOf(List<Integer> chosen, List<ScanPose> poses) {
        return new Consensus(glimpses, placed(poses, chosen), subject.size());
    }

    public boolean shows(int frame) {
        return showing.contains(frame);
    }

    public boolean isOnTable() {
        return subject.isOnTable();
    }

    /** The object alone, in the camera's frame. Takes a frame that shows it. */
    public PointCloud objectIn(int frame) {
        return subject.pointsIn(frames.apply(frame), parallax);
    }

    /** What has been decided so far of the sequence as a whole. */
    public List<Decision> decisions() {
        return List.copyOf(decisions);
    }

    private boolean isWanted(Worth worth) {
        Ruling<Boolean> wanted = FrameRules.STANDARD.isWanted(new View(worth.chosen(), worth.gain()));
        if (!wanted.value()) {
            decisions.add(Decisions.of(wanted));
        }
        return wanted.value();
    }

    private Map<Integer, Pose> placed(List<ScanPose> poses, List<Integer> among) {
        Map<Integer, Pose> placed = new TreeMap<>();
        for (int frame : among) {
            Pose pose = poses.get(frame).modelFromScan();
            if (pose != null) {
                placed.put(frame, pose);
            }
        }
        return byGlimpse(placed);
    }

    private Map<Integer, Pose> byGlimpse(Map<Integer, Pose> byFrame) {
        Map<Integer, Pose> poses = new TreeMap<>();
        for (int at = 0; at < showing.size(); at++) {
            Pose pose = byFrame.get(showing.get(at));
            if (pose != null) {
                poses.put(at, pose);
            }
        }
        return poses;
    }

    private static Ruling<Boolean> judge(Fix fix) {
        Match best = fix.best();
        return FrameRules.STANDARD.isPlaced(
                new Sighting(
                        fix.start() == Fix.Start.FIRST || fix.start() == Fix.Start.STATED,
                        best.overlap(),
                        best.conflict()),
                fix.rivals().stream()
                        .map(rival -> new Elsewhere(
                                best.marks() - rival.marks(),
                                rival.conflict() - best.conflict(),
                                best.overlap() > 0 ? 1 - rival.overlap() / best.overlap() : 0))
                        .toList());
    }

    private static BadInputException nothingSeen() {
        return new BadInputException("Most of the frames show no object. Stand it on a clear table, keep it near the"
                + " middle of the picture, and stay beyond the camera's least distance.");
    }
}

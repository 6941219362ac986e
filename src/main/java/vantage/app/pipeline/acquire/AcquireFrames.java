package vantage.app.pipeline.acquire;

import static vantage.app.pipeline.bench.Notebook.count;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.app.geometry.ScanPose;
import vantage.app.geometry.Sequence;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.track.Consensus;
import vantage.engine.track.StatedUnit;
import vantage.rules.HousePolicy;
import vantage.rules.frames.FramePolicy;
import vantage.sensor.read.Frames;
import vantage.sensor.read.Frames.Frame;
import vantage.sensor.read.Source;
import vantage.sensor.read.StatedPose;

/**
 * Step 2 for a depth camera: stores the frames, follows the object through them, and makes a scan of each view that is
 * worth processing. Tracking comes this early because the choice of views needs it.
 */
final class AcquireFrames {

    private AcquireFrames() {}

    static List<AcquireScans.Acquired> acquire(List<Source> companions, Bench bench) {
        Notebook notebook = bench.notebook();
        var frames = new Frames(Stream.concat(
                        bench.submission().scans().stream().map(bench.shelf()::keepCompanion), companions.stream())
                .toList());
        List<Frame> tracked = evenly(frames.all());
        var scale = new DepthScale(frames, bench.submission());
        var sequence = new Sequence(
                tracked.size(),
                frame -> frames.read(tracked.get(frame), scale.unitsPerStep()),
                bench.submission().units().toMillimetres(1),
                bench.workers(),
                bench.progress().part(0, 0.5));
        Map<Integer, Pose> stated = posesOf(tracked);
        double unit = scale.check(sequence.unitOf(stated), notebook);
        List<ScanPose> poses = sequence.track(unit > 0 ? StatedUnit.scaled(stated, unit) : Map.of());
        bench.progress().reached(0.8);

        List<Integer> chosen = sequence.choose(poses);
        List<Integer> lost = IntStream.range(0, poses.size())
                .filter(frame -> poses.get(frame).modelFromScan() == null)
                .boxed()
                .toList();
        List<Integer> kept = Stream.concat(
                        chosen.stream(),
                        lost.stream()
                                .filter(sequence::shows)
                                .limit(HousePolicy.over(FramePolicy.STANDARD).mostKeptUnplaced()))
                .sorted()
                .toList();
        sequence.decisions().forEach(notebook::decided);
        noteLost(lost.stream().filter(frame -> !kept.contains(frame)).toList(), tracked, poses, notebook);
        notebook.measured(
                count("Frames stored", frames.all().size()),
                count("Frames tracked", tracked.size()),
                count("Frames placed", tracked.size() - lost.size()),
                count("Views chosen", chosen.size()));
        Map<String, ScanPose> byScan = new TreeMap<>();
        kept.forEach(frame -> byScan.put(scanOf(tracked.get(frame)), poses.get(frame)));
        Consensus consensus = sequence.consensusOf(chosen, poses);
        bench.shelf().putFacts(Tracks.FACTS, new Tracks(byScan, sequence.isOnTable(), consensus.scatter()));
        return bench.workers().map(kept.size(), k -> {
            int frame = kept.get(k);
            PointCloud object = sequence.objectIn(frame);
            Pose pose = poses.get(frame).modelFromScan();
            return keep(scanOf(tracked.get(frame)), pose == null ? object : consensus.trim(object, pose), bench);
        });
    }

    private static AcquireScans.Acquired keep(String name, PointCloud object, Bench bench) {
        return new AcquireScans.Acquired(
                name, bench.shelf().keepScan(name, object).sha256(), Survey.of(object), StatedPose.NONE);
    }

    private static List<Frame> evenly(List<Frame> all) {
        int step = HousePolicy.over(FramePolicy.STANDARD).trackingStep(all.size());
        return IntStream.iterate(0, frame -> frame < all.size(), frame -> frame + step)
                .mapToObj(all::get)
                .toList();
    }

    private static Map<Integer, Pose> posesOf(List<Frame> frames) {
        Map<Integer, Pose> poses = new TreeMap<>();
        for (int frame = 0; frame < frames.size(); frame++) {
            Pose pose = frames.get(frame).pose();
            if (pose != null) {
                poses.put(frame, pose);
            }
        }
        return poses;
    }

    /** Once for each rule, with each run of frames named by its ends. */
    private static void noteLost(List<Integer> lost, List<Frame> frames, List<ScanPose> poses, Notebook notebook) {
        Map<String, List<Integer>> byRule = lost.stream()
                .collect(Collectors.groupingBy(
                        frame -> poses.get(frame).decision().rule(), TreeMap::new, Collectors.toList()));
        for (List<Integer> alike : byRule.values()) {
            var names = new StringBuilder();
            for (int frame : alike) {
                boolean follows = alike.contains(frame - 1);
                if (!follows || !alike.contains(frame + 1)) {
                    names.append(follows ? " to " : ", ")
                            .append(frames.get(frame).depth().name());
                }
            }
            notebook.worry("Left out: " + names.substring(2) + ". " + (alike.size() > 1 ? "As for the first: " : "")
                    + poses.get(alike.get(0)).decision().reason());
        }
    }

    /** The picture's name without its ending, since the scan is no picture. */
    private static String scanOf(Frame frame) {
        String name = frame.depth().name();
        return name.substring(0, name.lastIndexOf('.'));
    }
}

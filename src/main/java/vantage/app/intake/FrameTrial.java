package vantage.app.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import vantage.app.BadInputException;
import vantage.engine.work.Workers;
import vantage.sensor.read.Frames;
import vantage.sensor.read.Source;

/** Reads every frame of a depth camera's sequence once. The depth pictures are its scans, and the rest companions. */
final class FrameTrial {
    private static final int MOST_FRAMES = 5000;

    private FrameTrial() {}

    static Submission submission(Arrivals arrivals, Description description, Units units, Workers workers) {
        Map<Source, Arrival> files =
                arrivals.frameParts().stream().collect(Collectors.toMap(Arrival::source, file -> file));
        var frames =
                new Frames(arrivals.frameParts().stream().map(Arrival::source).toList());
        List<Frames.Frame> all = frames.all();
        if (all.size() > MOST_FRAMES) {
            throw new BadInputException("There are " + all.size() + " frames, and one object may have at most "
                    + MOST_FRAMES + ". Keep every second or third.");
        }
        List<SubmittedScan> depths = workers.map(all.size(), frame -> {
            frames.read(all.get(frame), 1);
            return submitted(all.get(frame).depth(), files);
        });
        List<Source> others = frames.companions().stream().distinct().toList();
        List<SubmittedScan> companions = workers.map(others.size(), file -> submitted(others.get(file), files));
        long grey = all.stream().filter(frame -> frame.colour() == null).count();
        if (grey > 0 && grey < all.size()) {
            arrivals.remark(Remark.note(grey + " of the depth pictures have no colour picture with their number."));
        }
        arrivals.poseFiles()
                .forEach(
                        file -> arrivals.remark(
                                Remark.worry(
                                        file.name()
                                                + " was not read. Poses of frames come in a file for each, or in trajectory.txt or trajectory.log.")));
        List<String> used = new ArrayList<>();
        depths.forEach(file -> used.add(file.name()));
        companions.forEach(file -> used.add(file.name()));
        return new Submission(description, units, depths, List.copyOf(arrivals.remarks(used)), null, companions, false);
    }

    private static SubmittedScan submitted(Source source, Map<Source, Arrival> files) {
        return Objects.requireNonNull(files.get(source)).submitted();
    }
}

package vantage.app.pipeline.acquire;

import java.util.Optional;
import java.util.stream.Stream;
import vantage.app.intake.Submission;
import vantage.app.intake.Units;
import vantage.app.pipeline.bench.Notebook;
import vantage.ontology.account.Decision;
import vantage.rules.HousePolicy;
import vantage.rules.frames.FramePolicy;
import vantage.sensor.read.Frames;

/** What one step of a depth picture measures. Where nothing states or confirms it, a person is asked to check. */
final class DepthScale {
    private static final double MILLIMETRES = 1000;
    private static final double TUM = 5000;

    private final double unitsPerMetre;
    private final double stepsPerMetre;
    private final boolean stated;

    DepthScale(Frames frames, Submission submission) {
        unitsPerMetre = MILLIMETRES / submission.units().toMillimetres(1);
        boolean inMillimetres = submission.description().statesMillimetres() && !frames.isTimed();
        Optional<Double> given = submission.description().depthScale().or(frames::stepsPerMetre);
        stepsPerMetre = given.orElse(frames.isTimed() ? TUM : MILLIMETRES);
        stated = given.isPresent() || inMillimetres;
    }

    double unitsPerStep() {
        return unitsPerMetre / stepsPerMetre;
    }

    /**
     * Holds the scale against the poses, and records it. Returns the length of the poses' unit; 0 if they are of no use.
     *
     * @param measured that length as the frames show it; 0 without poses
     */
    double check(double measured, Notebook notebook) {
        double unit = Stream.of(Units.METRES, Units.MILLIMETRES)
                .map(units -> units.toMillimetres(unitsPerMetre) / MILLIMETRES)
                .filter(length -> HousePolicy.over(FramePolicy.STANDARD).isSameUnit(measured, length))
                .findFirst()
                .orElse(0.0);
        String read = "Depths are read at " + Math.round(stepsPerMetre) + " steps to a metre";
        String remedy = " Check the size of the model. If it is wrong, give depthScale in object.yaml.";
        if (measured != 0 && unit == 0) {
            notebook.worry(read + ", but then the poses do not keep the object in one place, so they were not used."
                    + " They should lead from the camera to the world, in metres or millimetres." + remedy);
        } else if (stated || unit > 0) {
            notebook.decided(new Decision(
                    "The scale of the depths is known",
                    read,
                    stated ? "That was stated." : "That is usual for such files, and the poses agree with it."));
        } else {
            notebook.worry(read + ", which is usual for such files, but nothing states it." + remedy);
        }
        return unit;
    }
}

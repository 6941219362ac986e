package vantage.app.change;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.report.Wording;
import vantage.engine.change.Change;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Ruling;

/**
 * What a comparison found. Lengths are in the earlier file's units.
 *
 * @param afterScale what the later file's lengths were multiplied by, before the pose, to bring them to those units
 * @param units their symbol, or null when neither file nor user said
 * @param level the noise level, below which nothing can be said
 * @param map the earlier surface, with the colour of a {@link Band} at each vertex
 */
public record Findings(
        Pose beforeFromAfter,
        double afterScale,
        @Nullable String units,
        double median,
        double max,
        double level,
        double comparedShare,
        Change change,
        Ruling<Acceptance> ruling,
        Mesh map) {
    public boolean doubtful() {
        return ruling.value() != Acceptance.ACCEPTED;
    }

    public String length(double amount) {
        return Wording.number(amount) + " " + Objects.requireNonNullElse(units, "units");
    }

    public List<String> sentences() {
        String cubed = units == null ? " cubic units" : " " + units + "³";
        Stream<String> measured = Stream.of(
                change.share() == 0
                        ? "No change can be shown."
                        : Wording.share(change.share()) + " of the compared surface has changed, by up to "
                                + length(max) + ".",
                "Volume lost: " + Wording.number(change.volumeLost()) + cubed + ". Volume gained: "
                        + Wording.number(change.volumeGained()) + cubed + ".",
                "Nothing can be said of differences below " + length(level)
                        + ", which is the noise of the two digitisations.");
        return Stream.of(measured, HousePolicy.inForce().notice().stream(), Stream.of(ruling.reason()))
                .flatMap(some -> some)
                .toList();
    }
}

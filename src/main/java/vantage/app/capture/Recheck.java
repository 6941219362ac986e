package vantage.app.capture;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Stop;
import vantage.ontology.account.Decision;
import vantage.rules.HousePolicy;
import vantage.rules.capture.CapturePolicy;
import vantage.rules.capture.Move;

/**
 * Chooses the first view after a break. While nobody watched, the object may have been moved or changed for another, so
 * the view must share enough with the last scan for the rules to notice.
 */
public final class Recheck {
    private Recheck() {}

    /** Takes views of which some were accepted. A view after turning over stays: its shape alone must place it. */
    public static Choice insteadOf(Choice planned, List<View> views, Rig rig) {
        if (planned.move().kind() == Move.Kind.TURN_OVER) {
            return planned;
        }
        int last = views.stream()
                .filter(View::accepted)
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .stop();
        Stop before = rig.stops().get(last);
        Vec3 eye = before.rigFromCamera().shift();
        ToDoubleFunction<Integer> gap =
                stop -> rig.stops().get(stop).rigFromCamera().shift().distanceTo(eye);
        int stop = IntStream.range(0, rig.stops().size())
                .boxed()
                .filter(other -> Objects.equals(rig.stops().get(other).mount(), before.mount()))
                .filter(other -> views.stream()
                        .noneMatch(view -> view.stop() == other && (view.accepted() || view.scan() == null)))
                .filter(other -> gap.applyAsDouble(other)
                        < HousePolicy.over(CapturePolicy.STANDARD).pause().checkWithin()
                                * eye.distanceTo(rig.volume().centre()))
                .min(Comparator.comparingDouble(gap))
                .orElse(last);
        var why = new Decision(
                "After a break, make sure of the object",
                rig.stops().get(stop).label(),
                "It shows much the same as the last scan, and so whether this is the same object, standing as it did.");
        return planned.instead(new Move(Move.Kind.VIEW, stop), why);
    }
}

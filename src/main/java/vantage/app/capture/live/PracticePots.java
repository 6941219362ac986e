package vantage.app.capture.live;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.springframework.stereotype.Component;
import vantage.app.intake.Units;
import vantage.engine.work.Workers;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Reply;
import vantage.sensor.simulate.Form;
import vantage.sensor.simulate.ScannerProfile;
import vantage.sensor.simulate.SimulatedRig;

/** The generated pots that practice rigs scan. Each accession number has its own, and the same one every time. */
@Component
final class PracticePots {
    private static final int AT_HAND = 2;
    private static final int SEEDS = 1000;

    private final LoadingCache<Pot, SimulatedRig> rigs;

    private record Pot(Form form, long seed) {}

    PracticePots(Workers workers) {
        rigs = Caffeine.newBuilder()
                .maximumSize(AT_HAND)
                .expireAfterAccess(Duration.ofMinutes(5))
                .build(pot -> new SimulatedRig(
                        pot.form().generate(pot.seed()),
                        Units.MILLIMETRES.symbol(),
                        ScannerProfile.DEPTH_CAMERA,
                        SimulatedRig.Support.TURNTABLE,
                        pot.seed(),
                        workers));
    }

    /** The form that a title names, or else a jug. */
    static Form formLike(String title) {
        return Stream.of(Form.values())
                .filter(form -> Strings.CI.contains(title, form.name()))
                .findFirst()
                .orElse(Form.JUG);
    }

    Greeting greeting(Form form, String number) {
        return rigOf(form, number).greeting();
    }

    synchronized Reply take(Situation now) {
        return rigOf(
                        Objects.requireNonNull(now.session().terms().pot()),
                        now.session().number())
                .take(now.stopNumber());
    }

    private SimulatedRig rigOf(Form form, String number) {
        return Objects.requireNonNull(rigs.get(new Pot(form, Math.floorMod(number.hashCode(), SEEDS))));
    }
}

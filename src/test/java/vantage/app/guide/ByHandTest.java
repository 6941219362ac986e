package vantage.app.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.guide.Bench.WORKERS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.hand.Levelling;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.predict.Guesser;
import vantage.engine.view.Rig;
import vantage.engine.view.Stop;
import vantage.rules.Ruling;
import vantage.rules.capture.Admission;
import vantage.rules.capture.Limits;
import vantage.sensor.rig.HandRig;
import vantage.sensor.simulate.Form;

class ByHandTest {
    private static final Mesh BOWL = Form.BOWL.generate(2);
    private static final int PIXELS = 300;

    /** Stops of the usual rig, which has eight at each of three heights. */
    private static final int LOW = 0;

    private static final int HALFWAY = 8;
    private static final int HIGH = 16;

    @Test
    void aPoorAimNeitherKeepsTheTableNorRollsTheScanRoundThePot() {
        Rig rig = around(Bench.JUG);
        var hand = new UnsteadyHand(Bench.JUG, PIXELS, 1);
        var guide = new ViewGuide(rig, Limits.STANDARD, Guesser.NONE, WORKERS);
        Pose jugFromObject = null;
        for (int stop : List.of(LOW + 4, HALFWAY + 5, HALFWAY + 6, LOW + 7)) {
            UnsteadyHand.Taken taken = hand.take(rig.stops().get(stop), WORKERS);

            assertThat(guide.addByHand(stop, taken.scan()).value()).isEqualTo(Admission.ACCEPTED);

            PlacedScan placed = guide.placedScans().get(guide.placedScans().size() - 1);
            Pose found = taken.potFromCamera().times(placed.objectFromCamera().inverse());
            jugFromObject = jugFromObject == null ? found : jugFromObject;
            assertThat(Math.toDegrees(found.times(jugFromObject.inverse()).radians()))
                    .isLessThan(6);
            assertThat(lowerThan(0.5, placed.points(), taken.potFromCamera())).isLessThan(20);
            assertThat(placed.points().size())
                    .isGreaterThan((int) (0.97 * aboveTable(taken).size()));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a third of the width, 0.3, 1",
        "inches for centimetres, 0.39, 0.39",
        "centimetres for millimetres, 0.1, 0.1"
    })
    void aSizeThatWasTypedTooSmallIsNamedInsteadOfCroppingTheScan(String name, double ofWidth, double ofHeight) {
        Vec3 size = BOWL.vertices().bounds().size();
        Rig rig = HandRig.usual(500, "mm", true)
                .around(ofWidth * size.x(), ofHeight * size.z())
                .rig();
        var guide = new ViewGuide(rig, Limits.STANDARD, Guesser.NONE, WORKERS);
        int first = guide.advise().move().value().stop();
        PointCloud scan = new UnsteadyHand(BOWL, PIXELS, 1)
                .take(rig.stops().get(first), WORKERS)
                .scan();

        Ruling<Admission> ruling = guide.addByHand(first, scan);

        assertThat(ruling.value()).isEqualTo(Admission.CUT_OFF);
        assertThat(ruling.reason()).contains("beyond the width and height");
        assertThat(guide.placedScans()).isEmpty();
    }

    @Test
    void theFloorOfABowlIsNotTakenForATableThatTheScanDoesNotShow() {
        Rig rig = around(BOWL);
        Stop stop = rig.stops().get(HIGH);
        PointCloud bowl = aboveTable(new UnsteadyHand(BOWL, PIXELS, 1).take(stop, WORKERS));

        PointCloud kept = rig.objectIn(bowl, Levelling.rigFromCamera(rig, bowl, stop.rigFromCamera()));

        assertThat(kept.size()).isGreaterThan((int) (0.97 * bowl.size()));
    }

    private static Rig around(Mesh pot) {
        Vec3 size = pot.vertices().bounds().size();
        return HandRig.usual(500, "mm", true)
                .around(Math.max(size.x(), size.y()), size.z())
                .rig();
    }

    private static PointCloud aboveTable(UnsteadyHand.Taken taken) {
        PointCloud scan = taken.scan();
        return scan.filter(
                point -> taken.potFromCamera().apply(scan.position(point)).z() > 2);
    }

    private static int lowerThan(double height, PointCloud scan, Pose potFromCamera) {
        return scan.filter(point -> potFromCamera.apply(scan.position(point)).z() < height)
                .size();
    }
}

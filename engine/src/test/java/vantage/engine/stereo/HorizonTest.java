package vantage.engine.stereo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

class HorizonTest {
    /** The cameras are held by hand, and every fifth lies on its side without saying so. */
    @ParameterizedTest(name = "{0} cameras over {1} degrees, {2} degrees above the object")
    @CsvSource({"24, 360, 30", "24, 360, 70", "12, 90, -15", "3, 10, 0"})
    void upIsFoundInAnyFrame(int count, double arc, double elevation) {
        var random = new SplittableRandom(count);
        Pose modelFromWorld = Pose.rotation(new Vec3(1, 2, 3), 2);
        List<Pose> poses = IntStream.range(0, count)
                .mapToObj(k -> {
                    Vec3 eye = Pose.rotation(Vec3.Z, Math.toRadians(arc) * k / count)
                            .times(Pose.rotation(Vec3.Y, -Math.toRadians(elevation)))
                            .apply(Vec3.X);
                    double roll = k % 5 == 4 ? Math.PI / 2 : random.nextDouble(-0.01, 0.01);
                    return modelFromWorld
                            .times(Pose.looking(eye, Vec3.ZERO, Vec3.Z))
                            .times(Pose.rotation(Vec3.Z, roll));
                })
                .toList();

        Pose uprightFromWorld = Horizon.uprightFromModel(poses).times(modelFromWorld);

        assertThat(uprightFromWorld.rotate(Vec3.Z).y()).isGreaterThan(Math.cos(Math.toRadians(3)));
        assertThat(uprightFromWorld.rotate(Vec3.X).z()).isGreaterThan(0.7);
    }
}

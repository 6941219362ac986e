package vantage.engine.retrieve.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.views.Pots;

class FormTest {
    @Test
    void calipersFindTheBodyOfAMugBehindItsHandle() {
        Measures mug = Calipers.measure(Pots.mug());
        assertThat(mug.slenderness()).isCloseTo(2 / 1.7, within(0.02));
        assertThat(mug.body()[0]).isCloseTo(0.45 / 0.85, within(0.02));
        assertThat(Handles.reaches(mug)[1]).isLessThan(0.02);
        assertThat(Series.max(Handles.single(mug))).isOne();
        assertThat(Series.max(Handles.paired(mug))).isZero();
    }

    @Test
    void aFormIsTheSameTurnedScaledUpsideDownAndInsideOut() {
        Pose turn = Pose.rotation(Vec3.X, Math.PI).times(Pose.rotation(Vec3.Z, 1));
        Form moved = Form.of(Shapes.bent(Pots.mug().insideOut(), at -> turn.apply(at.times(40))));
        Form mug = Form.read(ByteBuffer.wrap(Form.of(Pots.mug()).toBytes()));
        Form beaker = Form.of(Pots.beaker());

        assertThat(mug.distanceTo(moved)).isLessThan(0.1 * mug.distanceTo(beaker));
        assertThat(mug.distanceTo(beaker)).isLessThan(mug.distanceTo(Form.of(Pots.bottle())));
        assertThat(List.of(mug.handle(), beaker.handle())).containsExactly(1.0, 0.0);
    }

    @Test
    void aFormDoesNotDependOnWhichWayItsAxesPoint() {
        Mesh askew = Shapes.bent(Pots.mug(), Pose.rotation(Vec3.Z, 0.3)::apply);
        Mesh turned = Shapes.bent(askew, at -> new Vec3(-at.x(), at.y(), -at.z()));
        assertThat(Form.of(askew).distanceTo(Form.of(turned))).isLessThan(0.01);
    }

    @Test
    void aMugIsRoundAndABoxIsNotAndASheetHasSomeForm() {
        Form sheet = Form.of(Shapes.sheet(2, (x, y) -> 0));
        assertThat(Form.of(Pots.mug()).isRound()).isTrue();
        assertThat(Form.of(Shapes.cube(2)).isRound()).isFalse();
        assertThat(sheet.distanceTo(Form.of(Pots.mug()))).isFinite();
    }

    @Test
    void kinshipPrefersOneOfTheSameCompanyToANearerOneOfAnother() {
        // Beakers, by the logarithm of their height: the query ends a loose series, and a tight one begins just beside
        // it.
        DoubleStream loose = DoubleStream.iterate(0, x -> x + 0.11).limit(6);
        DoubleStream tight = DoubleStream.iterate(-0.1, x -> x - 0.005).limit(10);
        Mesh beaker = Pots.beaker();
        List<Form> forms = DoubleStream.concat(loose, tight)
                .mapToObj(x -> Form.of(Shapes.bent(beaker, at -> new Vec3(at.x(), at.y(), at.z() * Math.exp(x)))))
                .toList();

        double[] kinship = Kinship.fromFirst(forms);

        assertThat(forms.get(0).distanceTo(forms.get(6)))
                .isLessThan(forms.get(0).distanceTo(forms.get(1)));
        assertThat(kinship[1]).isLessThan(kinship[6]);
        assertThat(kinship[0]).isCloseTo(0, within(1e-9));
    }
}

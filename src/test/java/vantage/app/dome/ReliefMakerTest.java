package vantage.app.dome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.dome.Pngs;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;

class ReliefMakerTest {
    private static final int SIDE = 80;
    private static final Specimen BOSS = new Specimen(Specimen.Shape.BOSS, 1);
    private static final String[] NAMES = {"pot 1.jpg", "pot 2.jpg", "Töpfe 10.jpg"};

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | 3;pot 1.jpg 0.6 0 0.8;pot 2.jpg 0 0.6 0.8;Töpfe 10.jpg -0.6 0 0.8
            windows-1252 | 3;C:\\My RTI\\POT 1.JPG 0,6 0 0,8;C:\\My RTI\\pot 2.tif 0 ,6 ,8;C:\\Töpfe 10.jpg -0,6 0 0,8;;
            UTF-16       | 3;"/a b/pot 1.jpg"\t300\t0\t400;pot 2 0 6E-1 8E-1;To\u0308pfe 10.CR2  \u22123  +0  4
            UTF-8        | ;pot 1.jpg 3 0 4;;pot 2.jpg 0 3 4;Töpfe 10.jpg -3 0 4
            """)
    void aLightFileIsReadAsPeopleSaveIt(String charset, String lines) throws IOException {
        LitPictures lit = lit(lines, charset, NAMES[2], NAMES[1], NAMES[0]);

        assertThat(lit.pictures()).map(Source::name).containsExactly(NAMES);
        assertThat(lit.lights().get(0).distanceTo(new Vec3(0.6, 0, 0.8))).isLessThan(1e-12);
        assertThat(lit.lights().get(1).distanceTo(new Vec3(0, 0.6, 0.8))).isLessThan(1e-12);
        assertThat(lit.lights().get(2).distanceTo(new Vec3(-0.6, 0, 0.8))).isLessThan(1e-12);
        assertThat(lit.leftOut()).isEmpty();
        assertThat(lit.pairedByOrder()).isFalse();
    }

    @Test
    void theFileOfAFixedDomeIsPairedInNaturalOrder() throws IOException {
        LitPictures lit = lit("3;led1 3 0 4;led2 0 3 4;led3 -3 0 4", "UTF-8", "p10.jpg", "p9.jpg", "p8.jpg");

        assertThat(lit.pictures()).map(Source::name).containsExactly("p8.jpg", "p9.jpg", "p10.jpg");
        assertThat(lit.pairedByOrder()).isTrue();
    }

    @Test
    void whatIsLeftOutIsNamedWithItsReason() throws IOException {
        LitPictures lit = lit(
                "5;a 3 0 4;b 0 3 4;c -3 0 4;d 0 1 -1;e 1 1 1", "UTF-8", "a.jpg", "b.jpg", "c.jpg", "d.jpg", "f.jpg");

        assertThat(lit.leftOut()).containsOnlyKeys("d.jpg", "e", "f.jpg");
        assertThat(String.join(" ", lit.leftOut().values())).contains("behind", "not handed over", "not listed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2;a 3 0 4;b 0 3 4                 | only 2 of its 2 lights
            3;a 3 0 -4;b 0 3 -4;c -3 0 -4     | only 0 of its 3 lights
            3;a 3 0 4;b 3 0.2 4;c 3.3 0 4     | nearly one direction
            3;a 3 0 4;b 0 0.1 4;c -3 0 4      | nearly in one plane
            4;a 3 0 4;b 0 3 4;c -3 0 4        | promises 4 lights, but there are 3
            3;a 3 0 4;b 0 3;c -3 0 4          | line 3: "b 0 3" is not
            3;a 3 0 4;b NaN NaN NaN;c -3 0 4  | line 3
            3;a 3 0 4;b 0 0 0;c -3 0 4        | line 3: the light has no direction
            3;a 3 0 4;b 0 3 4;a -3 0 4        | two lights for a.jpg
            2;x 3 0 4;y 0 3 4                 | names none of the pictures
            ;                                 | only 0 of its 0 lights
            """)
    void aBadLightFileIsRefusedByItsCause(String lines, String cause) {
        assertThatThrownBy(() -> lit(lines, "UTF-8", "a.jpg", "b.jpg", "c.jpg"))
                .hasMessageContaining("dome.lp")
                .hasMessageContaining(cause);
    }

    @Test
    void theMeshHasTheStatedSizeAndFacesTheCamera() throws IOException {
        LitPictures lit = rendered();

        Relief byPixel = make(lit, Size.ofPixel(0.5));
        Relief unscaled = make(lit, Size.UNSCALED);

        Mesh mesh = byPixel.mesh();
        Vec3 extent =
                mesh.vertices().bounds().max().minus(mesh.vertices().bounds().min());
        assertThat(extent.x()).isCloseTo(0.5 * SIDE * BOSS.width(), within(1.0));
        assertThat(extent.z()).isCloseTo(0.5 * SIDE * (BOSS.height(0, 0) - BOSS.height(0.379, 0)), within(1.5));
        assertThat(IntStream.range(0, mesh.triangleCount()))
                .allMatch(triangle -> mesh.normal(triangle).z() > 0);
        assertThat(byPixel.normalMap().pixel(SIDE / 2, SIDE / 5) >> 8 & 255).isGreaterThan(190);
        assertThat(unscaled.framing().width()).isEqualTo(SIDE);
        assertThat(make(lit, Size.ofWidth(24)).mesh().vertices().bounds().max().x())
                .isCloseTo(12, within(0.3));
    }

    @Test
    void aMaskThatComesWithThePicturesIsObeyed() throws IOException {
        rendered();
        save("Mask.png", SIDE, IntStream.range(0, SIDE * SIDE).map(at -> at % SIDE < 40 && at % SIDE > 20 ? -1 : 0));

        Relief relief = make(litFolder(), Size.UNSCALED);

        assertThat(relief.mesh().vertices().bounds().max().x()).isNegative();
        assertThat(relief.evidence().leftOut()).isEmpty();
    }

    @Test
    void aStatedWidthIsNotGivenToAnObjectThatThePictureCuts() throws IOException {
        new DomeScene(BOSS, SIDE, DomeScene.VELVET, 0.2).writeTo(folder, 10);
        int side = SIDE / 2;
        for (Source picture : litFolder().pictures()) {
            RgbImage whole = PhotoFile.of(picture).read(SIDE);
            save(picture.name(), side, IntStream.range(0, side * side).map(at -> whole.pixel(at % side, at / side)));
        }
        LitPictures quarter = litFolder();

        assertThatThrownBy(() -> make(quarter, Size.ofWidth(24)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("runs off the side", "pixelSize", "divided by 40");
        assertThat(make(quarter, Size.ofPixel(0.5)).framing().width()).isEqualTo(20);
    }

    @Test
    void picturesOfTwoSizesAndBlackOnesAreRefused() throws IOException {
        LitPictures lit = rendered();
        save("lamp 3.jpg", 40, IntStream.range(0, 1600));
        assertThatThrownBy(() -> make(lit, Size.UNSCALED)).hasMessageContaining("lamp 3.jpg is 40 by 40 pixels");

        for (Source picture : lit.pictures()) {
            save(picture.name(), 40, IntStream.generate(() -> 0).limit(1600));
        }
        assertThatThrownBy(() -> make(lit, Size.UNSCALED))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no surface that is lit");
    }

    private void save(String name, int side, IntStream pixels) throws IOException {
        try (var out = Files.newOutputStream(folder.resolve(name))) {
            Pngs.write(new RgbImage(side, side, pixels.toArray()), out);
        }
    }

    private LitPictures rendered() throws IOException {
        new DomeScene(BOSS, SIDE, DomeScene.VELVET, 0.2).writeTo(folder, 10);
        return litFolder();
    }

    private LitPictures litFolder() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Source> pictures = new ArrayList<>(
                    files.map(file -> source(file.getFileName().toString())).toList());
            pictures.removeIf(file -> file.name().endsWith(".lp"));
            return LitPictures.of(source("dome.lp"), pictures);
        }
    }

    private LitPictures lit(String lines, String charset, String... names) throws IOException {
        Files.writeString(folder.resolve("dome.lp"), lines.replace(";", "\r\n"), Charset.forName(charset));
        return LitPictures.of(
                source("dome.lp"),
                Stream.of(names).map(name -> Source.of(folder, name)).toList());
    }

    private Source source(String name) {
        return Source.of(folder.resolve(name), name);
    }

    private static Relief make(LitPictures lit, Size size) {
        try (var workers = new Workers(2)) {
            return ReliefMaker.make(lit, size, workers, Progress.UNHEARD);
        }
    }
}

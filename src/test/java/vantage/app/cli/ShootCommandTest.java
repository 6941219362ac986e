package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.dome.DomeScene;
import vantage.app.dome.Specimen;
import vantage.app.shoot.Turntable;

class ShootCommandTest {
    @TempDir
    Path folder;

    @Test
    void withoutAFolderItGivesThePlan() {
        Run run = Run.of("shoot", "--size", "30cm", "--no-turning-over", "--json");

        assertThat(run.status()).isZero();
        assertThat(run.json().get("count").asInt()).isEqualTo(56);
        assertThat(run.json().at("/plan/1/elevation").asDouble()).isEqualTo(10);
    }

    @Test
    void whatIsMissingGivesStatusThreeAndBadInputTwo() throws IOException {
        Files.write(folder.resolve("a.JPG"), Turntable.jpeg(Turntable.spoilt(Turntable.at(0, 10), 0.05, 0)));

        Run run = Run.of("shoot", folder, "--json");

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.json().at("/photographs/0/verdict").asString()).isEqualTo("Too dark");
        assertThat(run.json().at("/missing/0/kind").asString()).isEqualTo("retake");
        assertThat(Run.of("shoot", "--size", "30").err()).contains("--size \"30\" is not a length");
        assertThat(Run.of("shoot", "--focal", "-5").status()).isEqualTo(2);
        assertThat(Run.of("shoot", folder.resolve("a.JPG")).status()).isEqualTo(2);
        assertThat(Run.of("shoot", "--watch").status()).isEqualTo(2);
    }

    @Test
    void watchingEndsWhenNothingIsMissing() throws Exception {
        var watching = CompletableFuture.supplyAsync(() -> Run.of("shoot", folder, "--way", "dome", "--watch"));

        new DomeScene(new Specimen(Specimen.Shape.COIN, 1), 96, DomeScene.VELVET, 0.2).writeTo(folder, 30);

        Run run = watching.get(2, TimeUnit.MINUTES);
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsOnlyOnce("lamp 1.jpg: Good.").contains("Nothing is missing");
    }
}

package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.sample.SmallScans;
import vantage.engine.math.Pose;

class QuickCommandsTest {
    @TempDir
    Path folder;

    @Test
    void inspectAnswersForGoodAndBadFilesAlike() throws IOException {
        Path square =
                Files.writeString(folder.resolve("@a square.obj"), "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0.5\nf 1 2 3 4\n");

        Run run = Run.of("inspect", square, folder.resolve("none.ply"), "--json", "--data", folder.resolve("data"));

        JsonNode files = run.json().get("files");
        assertThat(files.get(0).toString())
                .contains("\"points\":4,\"triangles\":2", "\"min\":[0.0,0.0,0.0]", "\"max\":[2.0,3.0,0.5]");
        assertThat(files.get(1).get("error").asString()).contains("none.ply", "no such file");
        assertThat(run.status()).isEqualTo(2);
        assertThat(folder.resolve("data")).doesNotExist();
        assertThat(Run.of("inspect", square))
                .matches(alone -> alone.status() == 0 && alone.out().contains("4 points"));
    }

    @Test
    void registerPlacesWhatItCanAndGivesAReasonForTheRest() throws IOException {
        Path first = SmallScans.write(folder.resolve("a.ply"), 20);
        String second = SmallScans.write(folder.resolve("b.ply"), 50).getParent() + "//./b.ply";
        Path speck = Files.writeString(folder.resolve("speck.xyz"), "0 0 0\n1 0 0\n0 1 0\n");
        Path copy = Files.copy(first, folder.resolve("copy.ply"));

        Run run = Run.of("register", speck, first, copy, second, "--json", "--data", folder.resolve("data"));

        assertThat(run.status()).isZero();
        JsonNode scans = run.json().get("scans");
        assertThat(scans.findValuesAsString("file")).containsExactly(speck + "", first + "", copy + "", second);
        assertThat(scans.get(0).get("pose").isNull()).isTrue();
        assertThat(scans.get(0).get("reason").asString()).contains("too little surface");
        assertThat(pose(scans.get(2))).isEqualTo(pose(scans.get(1)));
        assertThat(run.err()).contains("copy.ply: It is identical to");
        Pose truth = SmallScans.jugFromCamera(20).inverse().times(SmallScans.jugFromCamera(50));
        Pose found = pose(scans.get(1)).inverse().times(pose(scans.get(3)));
        assertThat(Math.toDegrees(found.inverse().times(truth).radians())).isLessThan(0.5);
        assertThat(found.shift().distanceTo(truth.shift())).isLessThan(4);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void registerRefusesAFileThatItCannotRead() {
        Run run = Run.of("register", folder.resolve("none.ply"), "--json");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json().get("error").asString()).contains("none.ply");
    }

    @Test
    void aMistypedCommandIsBadInputWithASuggestion() {
        Run run = Run.of("regster");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("vantage register");
        assertThat(Run.of().out()).contains("digitise", "inspect", "register", "demo");
    }

    @Test
    void aNameCannotSendCommandsToTheTerminal() {
        assertThat(Run.of("inspect", "\033[2Ja.ply").err()).startsWith("?[2Ja.ply");
    }

    private static Pose pose(JsonNode scan) {
        return Pose.ofRows(JsonMapper.shared().treeToValue(scan.get("pose"), double[][].class));
    }
}

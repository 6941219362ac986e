package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;

class CaptureCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream answers = new ByteArrayOutputStream();

    @Test
    void aMissedTargetIsAnsweredAndAsksAPersonToLook() {
        assertThat(capture("--simulate bowl --scanner depth-camera --floating --max-views 2"))
                .isEqualTo(ExitStatus.LOOK);
        JsonNode answer = JsonMapper.shared().readTree(answers.toByteArray());
        assertThat(answer.get("views").intValue()).isEqualTo(2);
        assertThat(answer.get("coverage").doubleValue()).isBetween(0.1, 0.9);
        assertThat(answer.get("trueCoverage").doubleValue()).isBetween(0.1, 0.9);
        assertThat(answer.get("reason").stringValue()).contains("budget of 2 views");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --afresh                                                 | Name one rig
            --rig true --simulate jug                                | Name one rig
            --rig false                                              | ended with status 1
            --rig true --coverage 95                                 | such as 0.95
            --rig true --max-views 0                                 | at least 1
            --simulate bowl --scanner sonar                          | depth-camera
            --simulate bowl --units cm                               | measures in mm
            --simulate teapot.ply                                    | no such file
            --watch . --width 100                                    | --distance
            --watch . --width 100 --height 90 --distance 5 --units mm | stand clear
            """)
    void badInputIsNamedBeforeAnyViewIsTaken(String options, String message) {
        assertThat(capture(options)).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(JsonMapper.shared()
                        .readTree(answers.toByteArray())
                        .get("error")
                        .stringValue())
                .contains(message);
    }

    @Test
    void aConservatorsVetoInAPlanBindsTheCapture() throws IOException {
        Path inventory = Files.writeString(
                folder.resolve("pots.csv"),
                "id,material,dimensions,restrictions\nB1,earthenware,H. 20 cm,no turning over; no laser\n");
        Path data = folder.resolve("data");
        Run.of("plan", inventory, "--data", data);
        assertThat(Run.of("capture", "--id", "B1", "--rig", "false", "--data", data)
                        .err())
                .as("before any approval")
                .contains("add --no-laser");
        assertThat(Run.of("campaign", "approve", "pots", "--by", "Manager", "--data", data)
                        .status())
                .isZero();

        Run bound = Run.of("capture", "--id", "B1", "--simulate", "bowl", "--scanner", "depth-camera", "--data", data);
        Run free = Run.of("capture", "--id", "B2", "--simulate", "bowl", "--scanner", "depth-camera", "--data", data);

        assertThat(bound.err()).contains("restriction: no turning over").doesNotContain("Please turn the object over");
        assertThat(free.err()).contains("Please turn the object over");
        assertThat(Run.of("capture", "--id", "B1", "--rig", "false", "--data", data)
                        .err())
                .contains("add --no-laser")
                .doesNotContain("ended with status");
        assertThat(Run.of("capture", "--id", "B1", "--rig", "false", "--no-laser", "--data", data)
                        .err())
                .contains("ended with status 1");
    }

    private int capture(String options) {
        var console = new Console(
                new PrintStream(answers, true, StandardCharsets.UTF_8),
                new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8),
                0);
        Stream<String> common = Stream.of("capture", "--json", "--data", folder.toString());
        return Vantage.run(
                console, Stream.concat(common, Stream.of(options.split(" "))).toArray(String[]::new));
    }
}

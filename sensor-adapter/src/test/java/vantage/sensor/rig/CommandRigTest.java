package vantage.sensor.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandRigTest {
    private static final String POSE = "[[1,0,0,0],[0,1,0,0],[0,0,1,-400],[0,0,0,1]]";
    private static final String GREETING = """
            {"protocol": 1, "units": "mm", "volume": {"centre": [0, 0, 0], "radius": 100}, "maker": "unknown keys pass", \
            "camera": {"width": 40, "height": 30, "focalPixels": 56, "maxIncidenceDegrees": 60, \
            "projectorOffset": [8, 0, 0], "noise": 0.1}, "views": [{"label": "front", "pose": POSE}]}""".replace("POSE", POSE);
    private static final String GREET = "echo '" + GREETING + "'\n";

    @TempDir
    Path folder;

    @Test
    void exchangesViewsAndSaysWhenItIsDone() throws IOException {
        Files.writeString(folder.resolve("a b.xyz"), "1 2 3\n");
        try (CommandRig rig = start(GREET + """
                read first; printf '\\r\\n{"scan": "%s/a b.xyz", "pose": POSE}\\r\\n' "$PWD"
                read second; echo '{"blocked": "a cable"}'
                read last; echo "$first $last" > heard""".replace("POSE", POSE), 20)) {
            assertThat(rig.greeting().rig().sensor().height()).isEqualTo(30);
            var scanned = (Reply.Scanned) rig.take(0);
            var bytes = new ByteArrayOutputStream();
            scanned.bytes().writeTo(bytes);
            assertThat(bytes.toString(StandardCharsets.UTF_8)).isEqualTo("1 2 3\n");
            assertThat(scanned.roughRigFromCamera())
                    .extracting(pose -> pose.shift().z())
                    .isEqualTo(-400.0);
            assertThat(rig.take(0)).isEqualTo(new Reply.Blocked("a cable"));
        }
        assertThat(folder.resolve("heard")).hasContent("{\"view\": 0} {\"done\": true}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo lamp failed >&2; exit 7                | ended with status 7 while Vantage waited for the view "front"
            echo lamp failed >&2; exit 7                | lamp failed
            echo warming up                             | It sent: warming up
            echo '{"blocked": "a"} {}'                  | not a JSON object
            echo '{}'                                   | either "scan" or "blocked"
            echo '{"scan": 3}'                          | "scan" must be text
            echo '{"scan": "/no/such.ply"}'             | no file that can be read
            head -c 9000000 /dev/zero                   | more than 8 MiB
            """)
    void namesWhatWentWrong(String answer, String message) throws IOException {
        try (CommandRig rig = start(GREET + "read view; " + answer, 20)) {
            assertThatThrownBy(() -> rig.take(0))
                    .isInstanceOf(RigException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aRigThatHangsIsEndedWithWhatItStarted() throws Exception {
        try (CommandRig rig = start("sleep 300 & echo $! > helper; echo $$ > rig\n" + GREET + "wait", 2)) {
            List<ProcessHandle> started = new ArrayList<>();
            for (String name : List.of("helper", "rig")) {
                started.add(ProcessHandle.of(Long.parseLong(
                                Files.readString(folder.resolve(name)).strip()))
                        .orElseThrow());
            }
            assertThatThrownBy(() -> rig.take(0)).hasMessageContaining("said nothing for 2 s");
            // An orphan that nobody has reaped still counts as alive, but no longer runs any program.
            assertThat(started).allMatch(process -> process.info().command().isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "protocol": 1  | "protocol": 2     | "protocol" must be 1
            "mm"           | "yd"              | "units" must be one of
            "radius": 100  | "radius": -1      | positive radius
            "radius": 100  | "radius": 1e999   | "radius" must be a number
            "noise": 0.1   | "noise": "0.1"    | "noise" must be a number
            "width": 40    | "width": 4e9      | "width" must be a whole number
            "focalPixels"  | "focal"           | "focalPixels" is missing
            [0,1,0,0]      | [0,-1,0,0]        | in view 0, "pose" must only turn and shift
            [0,1,0,0]      | [0,2,0,0]         | in view 0, "pose" must only turn and shift
            [0,0,0,1]      | [0,0,-400,1]      | shift in its last column
            [0,1,0,0]      | [0,1,0]           | 4 rows of 4 numbers
            """)
    void namesTheFaultOfAGreeting(String sound, String faulty, String message) {
        assertThatThrownBy(
                        () -> Protocol.greeting(GREETING.replace(sound, faulty).getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining(message);
    }

    @Test
    void splitsWordsAsAShellDoesAndExpandsNothing() {
        assertThat(ShellWords.of(" a\\ b  'c \"d\\' \"e\\\"\\f\" '' it\"'\"s $HOME;*"))
                .containsExactly("a b", "c \"d\\", "e\"\\f", "", "it's", "$HOME;*");
        assertThatThrownBy(() -> ShellWords.of("rig 'open")).hasMessageContaining("never closed");
        assertThatThrownBy(() -> ShellWords.of(" ")).hasMessageContaining("empty");
        assertThatThrownBy(() -> new CommandRig("'" + folder + "/missing'", Duration.ofSeconds(1)))
                .hasMessageContaining("could not be started");
    }

    private CommandRig start(String script, int patienceSeconds) throws IOException {
        Path file = Files.writeString(folder.resolve("my rig.sh"), "cd \"$(dirname \"$0\")\"\n" + script + "\n");
        return new CommandRig("sh '" + file + "'", Duration.ofSeconds(patienceSeconds));
    }
}

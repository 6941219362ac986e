package vantage.app.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.app.erasure.Run.Step;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Stage;

/** A file's name stands for its hash. */
class ReachTest {
    private static final DigitalFile WRONG = file(Role.SCAN, "wrong.ply");
    private static final DigitalFile RIGHT = file(Role.SCAN, "right.ply");
    private static final DigitalFile CLEAN_WRONG = file(Role.INTERMEDIATE, "clean wrong");
    private static final DigitalFile CLEAN_RIGHT = file(Role.INTERMEDIATE, "clean right");
    private static final DigitalFile MASTER = file(Role.MASTER, "master");

    private static final List<Step> BOTH = List.of(
            step(Stage.ACQUIRE, List.of(), WRONG, RIGHT),
            step(Stage.CLEAN, List.of(WRONG, RIGHT), CLEAN_WRONG, CLEAN_RIGHT),
            step(Stage.REGISTER, List.of(CLEAN_WRONG, CLEAN_RIGHT), MASTER));

    @Test
    void takesAllThatWasMadeInEveryDigitisationAndNoOtherOriginal() {
        var other = new Run(
                "other",
                false,
                Set.of(),
                List.of(step(Stage.ACQUIRE, List.of(), WRONG, file(Role.SCAN, "wrong.e57 (2)"))));
        var without = new Run("without", false, Set.of("right.ply"), List.of(step(Stage.ACQUIRE, List.of(), RIGHT)));

        Reach reach = reach(List.of(run(BOTH), other, without), Map.of(), "wrong.ply");

        assertThat(reach.disowned())
                .containsExactlyInAnyOrder("wrong.ply", "wrong.e57 (2)", "clean wrong", "clean right", "master");
        assertThat(reach.ended()).containsExactly("run", "other");
        assertThat(reach.originalsLeft()).isEqualTo(1);
    }

    @Test
    void sparesTheModelThatWasMadeOnceTheWrongFileHadBeenRemoved() {
        Stream<Step> setAside =
                BOTH.stream().map(step -> new Step(step.taskId(), step.stage(), false, step.inputs(), step.outputs()));
        Stream<Step> again = Stream.of(
                step(Stage.ACQUIRE, List.of(), RIGHT),
                step(Stage.CLEAN, List.of(RIGHT), CLEAN_RIGHT),
                step(Stage.REGISTER, List.of(CLEAN_RIGHT), file(Role.MASTER, "good master")));

        Reach reach = reach(List.of(run(Stream.concat(setAside, again).toList())), Map.of(), "wrong.ply");

        assertThat(reach.disowned()).containsExactlyInAnyOrder("wrong.ply", "clean wrong", "master");
        assertThat(reach.ended()).isEmpty();
    }

    @Test
    void aResultFromOtherSoftwareGoesWithItsScansButTheyDoNotGoWithIt() {
        Step handedBack = step(
                Stage.SIMPLIFY,
                List.of(MASTER, file(Role.INTERMEDIATE, "light.obj")),
                file(Role.INTERMEDIATE, "simplified"));
        List<Run> runs =
                List.of(run(Stream.concat(BOTH.stream(), Stream.of(handedBack)).toList()));
        Map<String, Set<String>> uploads = Map.of("light.obj", Set.of());

        assertThat(reach(runs, uploads, "wrong.ply").disowned()).contains("light.obj", "simplified");
        assertThat(reach(runs, uploads, "light.obj").disowned()).containsExactlyInAnyOrder("light.obj", "simplified");
        assertThat(reach(runs, uploads, "light.obj").ended()).containsExactly("run");
    }

    @Test
    void anUploadOfTheObjectsOwnModelLeavesThatModelWhole() {
        Reach reach = reach(List.of(run(BOTH)), Map.of("master", Set.of()), "master");

        assertThat(reach.isNeeded("master")).isTrue();
        assertThat(reach.steps()).isEmpty();
        assertThat(reach.ended()).isEmpty();
    }

    @Test
    void aZipTakesItsMembersButForThoseThatAnotherUploadHolds() {
        DigitalFile first = file(Role.SCAN, "a.zip/first.ply");
        DigitalFile second = file(Role.SCAN, "a.zip/second.ply");
        List<Run> runs = List.of(run(List.of(step(Stage.ACQUIRE, List.of(), first, second))));
        Map<String, Set<String>> zips =
                Map.of("a.zip", Set.of(first.name(), second.name()), "b.zip", Set.of(second.name()));

        assertThat(reach(runs, zips, "a.zip").disowned()).containsExactlyInAnyOrder("a.zip", first.name());
        assertThatThrownBy(() -> reach(runs, zips, first.name())).hasMessageContaining("is also inside a.zip");
    }

    private static Reach reach(List<Run> runs, Map<String, Set<String>> uploads, String... picked) {
        Stream<String> received = runs.stream()
                .flatMap(run -> run.steps().stream())
                .flatMap(Step::files)
                .filter(Run::isOriginal)
                .map(DigitalFile::name);
        List<Original> originals = Stream.concat(uploads.keySet().stream(), received)
                .map(name -> new Original(name, name, 1, null))
                .toList();
        return new Reach("1", originals, runs, Set.of(picked), file -> uploads.getOrDefault(file.name(), Set.of()));
    }

    private static Run run(List<Step> steps) {
        return new Run("run", false, Set.of(), steps);
    }

    private static Step step(Stage stage, List<DigitalFile> inputs, DigitalFile... outputs) {
        return new Step(UUID.randomUUID().toString(), stage, true, inputs, Arrays.asList(outputs));
    }

    private static DigitalFile file(Role role, String name) {
        return new DigitalFile(role, name, name, "", 10_000, 0, 0);
    }
}

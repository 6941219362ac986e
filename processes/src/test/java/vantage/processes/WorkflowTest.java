package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

class WorkflowTest extends OnEachDatabase {
    private static final List<Topic> ALL = Topics.SEVEN;

    private final String id = UUID.randomUUID().toString();
    private final Map<Topic, Supplier<Verdict>> answers = new HashMap<>();
    private final List<Topic> ran = new ArrayList<>();
    private final List<StepCall> calls = new ArrayList<>();

    @Test
    void soundResultsPassThroughTheSevenStepsToTheRegistrar() {
        workflow.startAttended(id);
        assertThat(workflow.standing(id)).isEqualTo(Standing.COMPUTING);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).isEqualTo(ALL);
        assertThat(calls).extracting(StepCall::digitisationId).containsOnly(id);
        assertThat(calls).extracting(StepCall::taskId).doesNotHaveDuplicates();
    }

    @Test
    void withNobodyToAskDoubtGoesStraightOn() {
        ALL.forEach(topic -> answers.put(topic, () -> Verdict.DOUBTFUL));
        workflow.startUnattended(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).isEqualTo(ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PLAN", "ACQUIRE", "CLEAN", "REGISTER_AND_MERGE"})
    void aDoubtAboutTheSurfaceReachesATechnicianOnce(Topic topic) {
        doubtOnce(topic);
        assertThat(ran).endsWith(Topics.REGISTER_AND_MERGE);

        workflow.accept(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).isEqualTo(ALL);
    }

    @Test
    void aCorrectionGoesRoundAgainAndForgetsTheDoubt() {
        doubtOnce(Topics.REGISTER_AND_MERGE);

        assertThat(redo()).isEqualTo(ALL);
    }

    @Test
    void onlyAnApprovedModelIsPublished() {
        workflow.startUnattended(id);
        advance();
        assertThat(ran).doesNotContain(Topic.PUBLISH);

        workflow.accept(id);

        assertThat(workflow.standing(id)).isEqualTo(Standing.PUBLISHING);
        assertThat(advance()).isEqualTo(Standing.FINISHED);
        assertThat(ran).endsWith(Topics.CONFORM, Topic.PUBLISH);
    }

    @Test
    void aModelThatIsSentBackWaitsForATechnicianWhoIsAskedFromThenOn() {
        workflow.startUnattended(id);
        advance();
        workflow.sendBack(id);
        assertThat(advance()).isEqualTo(Standing.SENT_BACK);

        answers.put(Topics.CLEAN, () -> Verdict.DOUBTFUL);
        workflow.redo(id);

        assertThat(advance()).isEqualTo(Standing.IN_DOUBT);
        assertThat(workflow.route(id).stops())
                .extracting(stop -> stop.state() + " " + stop.name())
                .hasSize(10)
                .startsWith("DONE 1 Plan the delivery")
                .containsSequence("CURRENT Check the surface", "AHEAD 5 Simplify the surface")
                .endsWith("AHEAD Review the model", "AHEAD Publish the model");
    }

    @Test
    void aModelCanBeTakenBackFromTheRegistrar() {
        workflow.startAttended(id);
        advance();

        assertThat(redo()).isEqualTo(ALL);
    }

    @Test
    void aFailedStepCanBeLeftForACorrection() {
        answers.put(Topics.SIMPLIFY, () -> {
            throw new UncheckedIOException(new IOException("Input/output error"));
        });
        workflow.startAttended(id);
        assertThatThrownBy(this::advance).isInstanceOf(UncheckedIOException.class);
        assertThat(workflow.position(id).orElseThrow().failure()).contains("disk is full");

        assertThat(redo()).isEqualTo(ALL);
    }

    @Test
    void aFinishedMeshEntersAtStepFiveAndLaterScansDoNot() {
        answers.put(Topics.PLAN, () -> Verdict.FINISHED_MESH);
        workflow.startAttended(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).containsExactly(Topics.PLAN, Topics.ACQUIRE, Topics.SIMPLIFY, Topics.TEXTURE, Topics.CONFORM);
        assertThat(redo()).isEqualTo(ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "PHOTOGRAMMETRY, SOLVE_CAMERAS MEASURE_DEPTH MERGE_DEPTHS SIMPLIFY PAINT",
        "LIGHT_DOME,     STORE_PHOTOGRAPHS FIND_NORMALS SCALE_SURFACE SIMPLIFY TEXTURE",
        "FOCUS_STACK,    STORE_PHOTOGRAPHS FIND_FOCUS SCALE_SURFACE SIMPLIFY TEXTURE",
        "PAINTED_SCANS,  ACQUIRE CLEAN REGISTER_AND_MERGE SIMPLIFY PAINT",
        "PAINTED_MESH,   ACQUIRE SIMPLIFY PAINT"
    })
    void eachTechniqueTakesItsBranchAndLaterScansDoNot(Verdict technique, String topics) {
        answers.put(Topics.PLAN, () -> technique);
        workflow.startAttended(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).map(Topic::name).containsExactly(("PLAN " + topics + " CONFORM").split(" ", -1));
        assertThat(redo()).isEqualTo(ALL);
    }

    @ParameterizedTest
    @CsvSource({"PHOTOGRAMMETRY, SOLVE_CAMERAS", "LIGHT_DOME, FIND_NORMALS", "FOCUS_STACK, SCALE_SURFACE"})
    void aDoubtAboutPhotographsReachesATechnicianWhoSeesOnlyTheirBranch(Verdict technique, Topic doubted) {
        answers.put(Topics.PLAN, () -> technique);
        answers.put(doubted, () -> Verdict.DOUBTFUL);
        workflow.startAttended(id);

        assertThat(advance()).isEqualTo(Standing.IN_DOUBT);
        assertThat(workflow.route(id).stops())
                .extracting(stop -> stop.name().substring(0, 1))
                .containsExactly("1", "2", "3", "4", "C", "5", "6", "7", "R", "P");
    }

    @Test
    void anObjectGoesOnInTheProcessThatAwaitedItAndAllPositionsAgree() {
        List<String> others = List.of("withdrawn " + id, "given up " + id, "waiting " + id);
        others.forEach(workflow::awaitScans);
        workflow.withdraw(others.get(0));
        workflow.giveUp(others.get(1));
        workflow.awaitScans(id);

        workflow.startAttended(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(workflow.route(id).reached()).startsWith("Start_Approved", "Task_AwaitScans", "Task_Plan");
        assertThat(others)
                .extracting(workflow::standing)
                .containsExactly(Standing.REJECTED, Standing.REJECTED, Standing.AWAITING_SCANS);
        workflow.positions()
                .forEach((each, position) -> assertThat(workflow.position(each)).contains(position));
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void badInputIsCaughtAtEveryStep(Topic topic) {
        answers.put(topic, () -> Verdict.BAD_INPUT);
        workflow.startUnattended(id);

        assertThat(advance()).isEqualTo(Standing.REFUSED);
        assertThat(ran).endsWith(topic);
    }

    @Test
    void aFailedStepWaitsUntilItIsRetriedUnderTheSameTaskId() {
        answers.put(Topics.CLEAN, () -> {
            throw new OutOfMemoryError("x".repeat(5_000));
        });
        workflow.startUnattended(id);
        assertThatThrownBy(this::advance).isInstanceOf(OutOfMemoryError.class);
        answers.clear();
        assertThat(advance()).isEqualTo(Standing.FAILED);

        workflow.retry(id);

        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        assertThat(ran).startsWith(Topics.PLAN, Topics.ACQUIRE, Topics.CLEAN, Topics.CLEAN, Topics.REGISTER_AND_MERGE);
        assertThat(calls.get(3).taskId()).isEqualTo(calls.get(2).taskId());
    }

    @Test
    void aRestartedWorkerTakesBackItsTaskAtOnce() {
        answers.put(Topics.SIMPLIFY, () -> {
            throw new Death();
        });
        workflow.startUnattended(id);
        assertThatThrownBy(this::advance).isInstanceOf(Death.class);
        answers.clear();

        assertThat(workflow.standing(id)).isEqualTo(Standing.COMPUTING);
        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
    }

    @Test
    void otherDigitisationsAreLeftAlone() {
        workflow.startUnattended("other " + id);
        workflow.startUnattended(id);

        advance();

        assertThat(calls).extracting(StepCall::digitisationId).containsOnly(id);
        assertThat(workflow.standing("other " + id)).isEqualTo(Standing.COMPUTING);
    }

    @Test
    void aStartIsUndoneWithItsCallersTransaction() {
        new TransactionTemplate(transactions).executeWithoutResult(transaction -> {
            workflow.startUnattended(id);
            assertThat(workflow.standing(id)).isEqualTo(Standing.COMPUTING);
            transaction.setRollbackOnly();
        });

        assertThatThrownBy(() -> workflow.standing(id)).hasMessageContaining("no process");
    }

    @Test
    void aCaptureGoesRoundUntilTheRulesHaveEnoughAndPlacesNoBlockedView() {
        answers.put(
                Topic.CHOOSE_VIEW,
                List.of(Verdict.ANOTHER_VIEW, Verdict.ANOTHER_VIEW, Verdict.ENOUGH)
                        .iterator()::next);
        answers.put(Topic.TAKE_VIEW, List.of(Verdict.BLOCKED, Verdict.SOUND).iterator()::next);
        workflow.startCapture(id);

        assertThat(advance()).isEqualTo(Standing.FINISHED);
        assertThat(ran)
                .containsExactly(
                        Topic.CHOOSE_VIEW,
                        Topic.TAKE_VIEW,
                        Topic.CHOOSE_VIEW,
                        Topic.TAKE_VIEW,
                        Topic.PLACE_AND_PREDICT,
                        Topic.CHOOSE_VIEW);
        assertThat(calls).extracting(StepCall::taskId).doesNotHaveDuplicates();
    }

    private void doubtOnce(Topic topic) {
        answers.put(topic, () -> Verdict.DOUBTFUL);
        workflow.startAttended(id);
        assertThat(advance()).isEqualTo(Standing.IN_DOUBT);
        answers.clear();
    }

    /** The steps that then run, up to the registrar. */
    private List<Topic> redo() {
        answers.clear();
        ran.clear();
        workflow.redo(id);
        assertThat(advance()).isEqualTo(Standing.AWAITING_REVIEW);
        return ran;
    }

    private Standing advance() {
        workflow.worker("worker", Topics.ALL.stream().map(ScriptedStep::new).toList())
                .advance(id);
        return workflow.standing(id);
    }

    /** Ends a worker without a word to the engine, as killing it would. */
    private static final class Death extends Error {}

    private final class ScriptedStep implements Step {
        private final Topic topic;

        ScriptedStep(Topic topic) {
            this.topic = topic;
        }

        @Override
        public Topic topic() {
            return topic;
        }

        @Override
        public Verdict run(StepCall call) {
            assertThat(TransactionSynchronizationManager.isActualTransactionActive())
                    .isFalse();
            ran.add(topic);
            calls.add(call);
            return answers.getOrDefault(topic, () -> Verdict.SOUND).get();
        }
    }
}

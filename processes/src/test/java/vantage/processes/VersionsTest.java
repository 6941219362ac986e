package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Objects begin in an earlier {@code object.bpmn}, as it was released, and then today's is deployed. */
class VersionsTest extends OnEachDatabase {
    private static final String EARLIER = "earlier/object-1.bpmn";

    private final List<Topic> ran = new ArrayList<>();

    @Test
    void objectsGoOnFromWhereverTheyStoodAndChangeOverAtStepOne() {
        engine.getRepositoryService()
                .createDeployment()
                .name("vantage")
                .addInputStream(Names.OBJECT_DIAGRAM, getClass().getResourceAsStream(EARLIER))
                .deploy();
        try {
            leaveObjectsEverywhere();
        } finally {
            Engines.deploy(engine);
        }

        workflow.accept("in doubt");
        workflow.retry("failed");
        for (String underWay : List.of("computing", "in doubt", "failed")) {
            assertThat(advance(underWay, topic -> Verdict.SOUND)).isEqualTo(Standing.AWAITING_REVIEW);
            assertThat(workflow.diagram(underWay)).doesNotContain(Topics.SOLVE_CAMERAS.name());
        }
        workflow.accept("reviewed");
        assertThat(advance("reviewed", topic -> Verdict.SOUND)).isEqualTo(Standing.FINISHED);

        workflow.startAttended("unscanned");
        workflow.redo("sent back");
        workflow.redo("corrected");
        for (String afresh : List.of("unscanned", "sent back", "corrected")) {
            assertThat(advance(afresh, topic -> topic.equals(Topics.PLAN) ? Verdict.PHOTOGRAMMETRY : Verdict.SOUND))
                    .isEqualTo(Standing.AWAITING_REVIEW);
            assertThat(ran).as("a branch that the earlier diagram lacks").contains(Topics.SOLVE_CAMERAS);
            assertThat(workflow.route(afresh).reached()).endsWith(Names.REVIEW_TASK);
        }
    }

    private void leaveObjectsEverywhere() {
        workflow.awaitScans("unscanned");
        List.of("computing", "in doubt", "failed", "corrected", "reviewed", "sent back")
                .forEach(workflow::startAttended);
        workflow.worker("test", List.of(new Answering(Topics.PLAN, topic -> Verdict.SOUND)))
                .advance("computing");
        advance("in doubt", topic -> Verdict.DOUBTFUL);
        for (String broken : List.of("failed", "corrected")) {
            assertThatThrownBy(() -> advance(broken, topic -> {
                        assertThat(topic).isNotEqualTo(Topics.SIMPLIFY);
                        return Verdict.SOUND;
                    }))
                    .isInstanceOf(AssertionError.class);
            assertThat(workflow.standing(broken)).isEqualTo(Standing.FAILED);
        }
        advance("reviewed", topic -> Verdict.SOUND);
        advance("sent back", topic -> Verdict.SOUND);
        workflow.sendBack("sent back");
    }

    private Standing advance(String id, Function<Topic, Verdict> work) {
        ran.clear();
        List<Answering> steps = Topics.ALL.stream()
                .map(topic -> new Answering(topic, each -> {
                    ran.add(each);
                    return work.apply(each);
                }))
                .toList();
        workflow.worker("test", steps).advance(id);
        return workflow.standing(id);
    }
}

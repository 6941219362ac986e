package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class ShiftTest {
    private static final Semaphore MOVED = new Semaphore(0);

    private static TransactionTemplate transactions;
    private static Workflow workflow;

    private record Scripted(Topic topic, Consumer<String> work) implements Step {
        @Override
        public Verdict run(StepCall call) {
            work.accept(call.digitisationId() + " " + topic);
            return Verdict.SOUND;
        }
    }

    @BeforeAll
    static void startEngine() {
        var database = new DriverManagerDataSource("jdbc:h2:mem:shift;DB_CLOSE_DELAY=-1");
        var manager = new JdbcTransactionManager(database);
        transactions = new TransactionTemplate(manager);
        workflow = new Workflow(database, manager);
        workflow.onMove(id -> MOVED.release());
    }

    @AfterAll
    static void stopEngine() {
        workflow.close();
    }

    @Test
    void aStepThatAlwaysFailsBecomesOneIncidentAndHoldsNothingElseUp() throws InterruptedException {
        var attempts = new Semaphore(0);
        try (Shift shift = workflow.shift("test", steps(step -> {
            if (step.equals("broken CLEAN")) {
                attempts.release();
                throw new OutOfMemoryError();
            }
        }))) {
            transactions.executeWithoutResult(
                    transaction -> List.of("broken", "sound").forEach(workflow::startAttended));
            await("broken", Standing.FAILED);
            await("sound", Standing.AWAITING_REVIEW);
            assertThat(attempts.drainPermits()).isOne();
            assertThat(workflow.position("broken").orElseThrow().failure())
                    .startsWith("The computer ran out of memory.");

            workflow.retry("broken");

            assertThat(attempts.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    void whatAnEarlierLifeLeftLockedIsTakenUpUnasked() throws InterruptedException {
        workflow.startAttended("stopped");
        Worker earlier = workflow.worker("earlier", steps(step -> {
            throw new CancellationException();
        }));
        assertThatThrownBy(() -> earlier.advance("stopped")).isInstanceOf(CancellationException.class);
        assertThat(workflow.standing("stopped")).isEqualTo(Standing.COMPUTING);

        try (Shift shift = workflow.shift("test", steps(step -> {}))) {
            await("stopped", Standing.AWAITING_REVIEW);
        }
    }

    private static List<Scripted> steps(Consumer<String> work) {
        return EnumSet.range(Topic.PLAN, Topic.CONFORM).stream()
                .map(topic -> new Scripted(topic, work))
                .toList();
    }

    private static void await(String id, Standing standing) throws InterruptedException {
        while (workflow.standing(id) != standing) {
            assertThat(MOVED.tryAcquire(1, TimeUnit.MINUTES))
                    .as("%s becomes %s", id, standing)
                    .isTrue();
        }
    }
}

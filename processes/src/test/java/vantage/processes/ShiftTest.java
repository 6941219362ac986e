package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.camunda.bpm.engine.impl.util.ClockUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

/** The tests move the engine's clock on, so that none waits for a lock to lapse. */
class ShiftTest extends OnEachDatabase {
    private static final long MEGABYTE = 1 << 20;
    private static final Duration LOCK = Duration.ofHours(1);

    private final List<Shift> shifts = new CopyOnWriteArrayList<>();
    private final List<String> ran = new CopyOnWriteArrayList<>();
    private final AtomicLong skippedMillis = new AtomicLong();
    private final String id = "object " + System.nanoTime();

    /** Cleaning is what the test makes it. The other steps do nothing. */
    private record Scripted(Topic topic, long megabytes, Consumer<StepCall> work) implements Step {
        @Override
        public long memoryBytes(String digitisationId) {
            return megabytes * MEGABYTE;
        }

        @Override
        public Verdict run(StepCall call) {
            work.accept(call);
            return Verdict.SOUND;
        }
    }

    @AfterEach
    void endShifts() {
        shifts.forEach(Shift::close);
    }

    @Test
    void nodesShareTheObjectsAndRunNoStepTwice() {
        List<String> ids = IntStream.range(0, 12).mapToObj(each -> id + each).toList();
        var allAtWork = new AtomicInteger();
        ids.forEach(workflow::startAttended);
        for (String name : List.of("a", "b", "c")) {
            join(name, call -> {
                allAtWork.incrementAndGet();
                until("all three nodes have an object", () -> allAtWork.get() >= 3);
            });
        }

        ids.forEach(each -> await(each, Standing.AWAITING_REVIEW));

        assertThat(ran).hasSize(7 * ids.size()).doesNotHaveDuplicates();
    }

    @Test
    void aStepThatAlwaysFailsBecomesOneIncidentAndHoldsNothingElseUp() {
        workflow.startAttended(id);
        workflow.startAttended("sound " + id);
        join("a", call -> {
            if (call.digitisationId().equals(id)) {
                throw new IllegalStateException("index 7 out of bounds");
            }
        });

        await("sound " + id, Standing.AWAITING_REVIEW);
        await(id, Standing.FAILED);

        assertThat(cleanings()).isEqualTo(Locks.TRIES);
        assertThat(engine.getRuntimeService().createIncidentQuery().count()).isOne();
        assertThat(failure()).startsWith("Vantage met a fault of its own").doesNotContain("index");
        workflow.retry(id);
        until("it is tried again", () -> cleanings() > Locks.TRIES);
    }

    @Test
    void anObstacleIsAnIncidentAtOnce() {
        workflow.startAttended(id);
        join("a", call -> {
            throw new ObstacleException("No rights are stated.", new IllegalStateException());
        });

        await(id, Standing.FAILED);

        assertThat(failure()).isEqualTo("No rights are stated.");
        assertThat(cleanings()).isOne();
    }

    @Test
    void aStepThatAlwaysKillsItsWorkerBecomesOneIncident() {
        workflow.startAttended(id);
        for (int life = 1; life <= Locks.TRIES; life++) {
            dieWhileCleaningAs("a/" + life);
            offersTo("b").buryFormerLives();
            assertThat(task().getWorkerId()).as("another node leaves it alone").isEqualTo("a/" + life);
            offersTo("a").buryFormerLives();
            assertThat(workflow.standing(id)).isEqualTo(life < Locks.TRIES ? Standing.COMPUTING : Standing.FAILED);
        }

        assertThat(failure()).startsWith("The computer stopped 5 times while it was at this step");
        assertThat(engine.getRuntimeService().createIncidentQuery().count()).isOne();
    }

    @Test
    void aMachineAloneTakesUpWhateverWasLeftLocked() {
        workflow.startAttended(id);
        dieWhileCleaningAs("command-line");

        shifts.add(workflow.shift("test", new Node("a", MEGABYTE, LOCK, true), steps(500, call -> {})));

        await(id, Standing.AWAITING_REVIEW);
    }

    @Test
    void aNodeThatWasTakenForDeadCanRecordNothing() {
        var frozen = new CompletableFuture<StepCall>();
        var thaw = new CompletableFuture<Boolean>();
        workflow.startAttended(id);
        join("a", call -> {
            frozen.complete(call);
            thaw.join();
        });
        StepCall stale = frozen.join();
        try {
            join(
                    "b",
                    call -> assertThatThrownBy(() -> stale.record(() -> ran.add("harm")))
                            .isInstanceOf(CancellationException.class));
            skip(LOCK.plusMinutes(1));
            await(id, Standing.AWAITING_REVIEW);
        } finally {
            thaw.complete(true);
        }
        endShifts();

        assertThat(stale.isLost()).isTrue();
        assertThat(ran).hasSize(8).doesNotContain("harm");
        assertThat(workflow.standing(id)).isEqualTo(Standing.AWAITING_REVIEW);
    }

    @Test
    void aLockThatLapsedInAnOutageIsLeftToItsHolderForAWhile() {
        workflow.startAttended(id);
        dieWhileCleaningAs("a/1");
        var offers = offersTo("b");
        skip(LOCK.multipliedBy(2));

        offers.lostTouch();
        assertThat(offers.take()).isEmpty();
        assertThat(task().getWorkerId()).isEqualTo("a/1");

        skip(LOCK);
        assertThat(offers.take().or(offers::take).orElseThrow().getRetries()).isEqualTo(Locks.TRIES - 1);
    }

    @Test
    void theHeartbeatKeepsALongStepsLock() {
        workflow.startAttended(id);
        var quick = new Node("a", MEGABYTE, Duration.ofMillis(200), false);
        shifts.add(workflow.shift("test", quick, steps(0, call -> {
            Instant first = task().getLockExpirationTime().toInstant();
            until(
                    "the lock is renewed",
                    () -> task().getLockExpirationTime().toInstant().isAfter(first));
        })));

        await(id, Standing.AWAITING_REVIEW);
        assertThat(cleanings()).isOne();
    }

    @Test
    void aStepThatIsStuckBecomesAnIncidentAndCanRecordNothingWhenItWakes() {
        var stuck = new CompletableFuture<StepCall>();
        var thaw = new CompletableFuture<Boolean>();
        workflow.startAttended(id);
        var quick = new Node("a", MEGABYTE, Duration.ofMillis(200), true).givingUpAfter(Duration.ofSeconds(2));
        shifts.add(workflow.shift("test", quick, steps(0, call -> {
            if (stuck.complete(call)) {
                thaw.join();
            } else {
                assertThatThrownBy(() -> stuck.join().record(() -> ran.add("harm")))
                        .isInstanceOf(CancellationException.class);
            }
        })));
        try {
            until("it is given up", () -> workflow.standing(id) == Standing.FAILED);
            assertThat(failure()).isEqualTo(Incidents.STALLED);
            workflow.retry(id);
            until("the same node makes it", () -> workflow.standing(id) == Standing.AWAITING_REVIEW);
        } finally {
            thaw.complete(true);
        }

        assertThat(ran).hasSize(8).doesNotContain("harm");
    }

    @Test
    void aFullDiskIsWaitedOutAndCostsNoTry() {
        var triesLeft = new CompletableFuture<Integer>();
        workflow.startAttended(id);
        join("a", call -> {
            if (cleanings() == 1) {
                throw new UncheckedIOException(new OutageException("The disk is full."));
            }
            triesLeft.complete(Locks.triesLeft(task()));
        });

        until("the object says why it waits", () -> failure() != null);
        assertThat(failure()).isEqualTo("The disk is full. The step goes on by itself once that is put right.");

        await(id, Standing.AWAITING_REVIEW);
        assertThat(triesLeft).isCompletedWithValue(Locks.TRIES);
    }

    @Test
    void aResultWaitsForTheDatabaseAndIsNotComputedAgain() {
        var attempts = new AtomicInteger();
        workflow.startAttended(id);
        join(
                "a",
                call -> call.record(() -> {
                    if (attempts.incrementAndGet() == 1) {
                        throw new IllegalStateException(new SQLException("terminating connection", "57P01"));
                    }
                }));

        await(id, Standing.AWAITING_REVIEW);

        assertThat(attempts).hasValue(2);
        assertThat(cleanings()).isOne();
    }

    @Test
    void aStepTooLargeForEveryNodeIsAnIncidentUntilALargerOneJoins() {
        workflow.startAttended(id);
        shifts.add(workflow.shift("test", node("small", 100), steps(500, call -> {})));
        until("it is left to a larger node", () -> task().getPriority() == 500);

        workflow.fitTo(500 * MEGABYTE);
        assertThat(workflow.standing(id)).isEqualTo(Standing.COMPUTING);
        workflow.fitTo(100 * MEGABYTE);
        assertThat(failure()).contains("it needs at least 500 MB, and the largest has 100 MB");
        assertThat(cleanings()).isZero();

        shifts.add(workflow.shift("test", node("large", 500), steps(500, call -> {})));
        workflow.fitTo(500 * MEGABYTE);
        await(id, Standing.AWAITING_REVIEW);
    }

    @Test
    void aNodeThatRunsOutOfMemoryPassesTheStepToALargerOne() {
        workflow.startAttended(id);
        join("small", call -> {
            throw new OutOfMemoryError();
        });
        until("it is left to a larger node", () -> task().getPriority() == 101);

        shifts.add(workflow.shift("test", node("large", 200), steps(0, call -> {})));

        await(id, Standing.AWAITING_REVIEW);
        assertThat(cleanings()).isEqualTo(2);
    }

    @Test
    void aNodeThatSparesItselfTakesOnlyWhatTheOthersCannot() {
        workflow.startAttended(id);
        List<String> spared = new CopyOnWriteArrayList<>();
        List<Scripted> its = steps(500, call -> {}).stream()
                .map(step -> new Scripted(
                        step.topic(),
                        step.megabytes(),
                        call -> spared.add(step.topic().name())))
                .toList();
        shifts.add(workflow.shift("test", node("service", 500).behind(() -> OptionalLong.of(100 * MEGABYTE)), its));
        shifts.add(workflow.shift("test", node("worker", 100), steps(500, call -> {})));

        await(id, Standing.AWAITING_REVIEW);

        assertThat(ran).containsExactly(id + " PLAN", id + " ACQUIRE");
        assertThat(spared).startsWith("CLEAN");
    }

    @Test
    void noShiftTakesAView() {
        workflow.startCapture("capture " + id);
        Step choose = new Answering(Topic.CHOOSE_VIEW, topic -> Verdict.ANOTHER_VIEW);
        workflow.worker("rig", List.of(choose)).advance("capture " + id);
        workflow.startAttended(id);

        // The last topic is looked for first.
        Step view = new Scripted(Topic.TAKE_VIEW, 0, call -> ran.add("a view"));
        shifts.add(workflow.shift(
                "test", node("a", 100), List.of(steps(0, call -> {}).get(0), view)));

        until("the object is planned", () -> !ran.isEmpty());
        assertThat(ran).containsExactly(id + " PLAN");
    }

    private void join(String name, Consumer<StepCall> cleaning) {
        shifts.add(workflow.shift("test", node(name, 100), steps(0, cleaning)));
    }

    private Offers offersTo(String name) {
        var locks = new Locks(
                engine.getExternalTaskService(),
                new TransactionTemplate(transactions),
                new Moves(),
                name + "/next",
                LOCK);
        return new Offers(node(name, 100), locks, Set.of(Topics.CLEAN.name()));
    }

    private static Node node(String name, long megabytes) {
        return new Node(name, megabytes * MEGABYTE, LOCK, false);
    }

    private List<Scripted> steps(long cleaningMegabytes, Consumer<StepCall> cleaning) {
        return Topics.SEVEN.stream()
                .map(topic -> new Scripted(topic, topic.equals(Topics.CLEAN) ? cleaningMegabytes : 0, call -> {
                    ran.add(call.digitisationId() + " " + topic.name());
                    if (topic.equals(Topics.CLEAN)) {
                        cleaning.accept(call);
                    }
                }))
                .toList();
    }

    /** A cancellation leaves the task locked, as a killed process does. */
    private void dieWhileCleaningAs(String holder) {
        Worker doomed = workflow.worker(holder, steps(0, call -> {
            throw new CancellationException();
        }));
        assertThatThrownBy(() -> doomed.advance(id)).isInstanceOf(CancellationException.class);
    }

    private int cleanings() {
        return Collections.frequency(ran, id + " CLEAN");
    }

    private String failure() {
        return workflow.position(id).orElseThrow().failure();
    }

    private ExternalTask task() {
        return engine.getExternalTaskService().createExternalTaskQuery().singleResult();
    }

    private void skip(Duration time) {
        ClockUtil.offset(skippedMillis.addAndGet(time.toMillis()));
        workflow.heardOf(id);
    }

    private void await(String digitisationId, Standing standing) {
        until(digitisationId + " is " + standing, () -> {
            skip(Duration.ofMillis(250));
            return workflow.standing(digitisationId) == standing;
        });
    }

    /** The limit only ends a test that hangs. */
    private static void until(String what, BooleanSupplier happened) {
        Instant limit = Instant.now().plus(Duration.ofMinutes(1));
        while (!happened.getAsBoolean()) {
            assertThat(Instant.now()).as("waited in vain until " + what).isBefore(limit);
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }
}

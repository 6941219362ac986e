package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class ClaimTest extends OnEachDatabase {
    @Test
    void onlyTheTimeSinceTheShareLastChangedCountsAsAStall() throws InterruptedException {
        workflow.startAttended("slow " + System.nanoTime());
        ExternalTask task =
                engine.getExternalTaskService().createExternalTaskQuery().singleResult();
        var locks = new Locks(
                engine.getExternalTaskService(),
                new TransactionTemplate(transactions),
                new Moves(),
                "a",
                Duration.ofMillis(40));
        locks.lock(task);
        var stalls = new LinkedBlockingQueue<Long>();
        var answered = new Semaphore(0);
        var patience = new Claim.Patience() {
            @Override
            public boolean waitOut(String outage) {
                return false;
            }

            @Override
            public boolean bears(Duration withoutProgress) {
                stalls.add(withoutProgress.toMillis());
                answered.acquireUninterruptibly();
                return true;
            }
        };
        var heart = Executors.newSingleThreadScheduledExecutor();
        List<Long> seen = new ArrayList<>();
        try (var claim = new Claim(task, locks, heart, patience)) {
            for (double share : new double[] {0, 0.1, 0.1, 0.1}) {
                seen.add(stalls.poll(1, TimeUnit.MINUTES));
                claim.reached(share);
                answered.release();
            }
        } finally {
            heart.shutdown();
            answered.release();
        }

        assertThat(heart.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(seen).containsExactly(10L, 20L, 0L, 10L);
    }
}

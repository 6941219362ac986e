package vantage.processes;

import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.camunda.bpm.engine.externaltask.ExternalTaskQuery;
import org.camunda.bpm.engine.impl.util.ClockUtil;

/**
 * Finds a node its next task. It sees only those of {@code object.bpmn}, so no node in the background can take a view. The
 * engine's own fetch is of no use here, since it cannot leave out what is too large, nor tell that a holder has died.
 */
final class Offers {
    /** Enough that nodes which ask at the same moment each get one. */
    private static final int AT_A_TIME = 16;

    private final Node node;
    private final Locks locks;
    private final Set<String> topics;

    /** Since when this node has had the database without a break. */
    private volatile Instant steadySince = now();

    Offers(Node node, Locks locks, Set<String> topics) {
        this.node = node;
        this.locks = locks;
        this.topics = topics;
    }

    /** Locks the oldest task of the first topic that has any. */
    Optional<ExternalTask> take() {
        long least = node.leastMegabytes();
        if (free(least).listPage(0, 1).isEmpty()) {
            return Optional.empty();
        }
        for (String topic : topics) {
            for (ExternalTask offered :
                    free(least).topicName(topic).orderByCreateTime().asc().listPage(0, AT_A_TIME)) {
                Optional<ExternalTask> taken = locks.attemptTo(() -> take(offered));
                if (taken.isPresent()) {
                    return taken;
                }
                if (isAbandoned(offered) && isSteady()) {
                    locks.attempt(() ->
                            locks.reread(offered).filter(this::isAbandoned).ifPresent(locks::bury));
                }
            }
        }
        return Optional.empty();
    }

    /** While the database was away nobody could renew a lock, so holders get a whole lease in which to speak up. */
    void lostTouch() {
        steadySince = now();
    }

    /** Frees what earlier lives of this node held when they died. */
    void buryFormerLives() {
        for (ExternalTask task : held()) {
            if (node.alone() || task.getWorkerId().startsWith(node.id())) {
                locks.attempt(() -> locks.bury(task));
            }
        }
    }

    /** Frees, at no cost to it, whatever this life holds. */
    void releaseOwn() {
        for (ExternalTask task : ofObjects().workerId(locks.holder).list()) {
            locks.attempt(() -> {
                if (locks.isHeld(task)) {
                    locks.release(task);
                }
            });
        }
    }

    /** Another node may have had the task since it was offered, and found that it fails or is too large. */
    private Optional<ExternalTask> take(ExternalTask offered) {
        if (hasHolder(offered)) {
            return Optional.empty();
        }
        locks.lock(offered);
        return locks.reread(offered)
                .filter(task -> Locks.triesLeft(task) > 0 && task.getPriority() <= node.mostMegabytes());
    }

    private boolean isSteady() {
        return !now().isBefore(steadySince.plus(node.lock()));
    }

    private boolean isAbandoned(ExternalTask task) {
        return hasHolder(task) && task.getLockExpirationTime().toInstant().isBefore(now());
    }

    private List<ExternalTask> held() {
        return ofObjects().withRetriesLeft().lockExpirationAfter(Date.from(Instant.EPOCH)).list().stream()
                .filter(task -> hasHolder(task) && topics.contains(task.getTopicName()))
                .toList();
    }

    private ExternalTaskQuery free(long leastMegabytes) {
        return ofObjects()
                .notLocked()
                .withRetriesLeft()
                .priorityHigherThanOrEquals(leastMegabytes)
                .priorityLowerThanOrEquals(node.mostMegabytes());
    }

    private ExternalTaskQuery ofObjects() {
        return locks.tasks.createExternalTaskQuery().processDefinitionKey(Names.OBJECT_PROCESS);
    }

    private static boolean hasHolder(ExternalTask task) {
        return !Objects.toString(task.getWorkerId(), Locks.RESTING).equals(Locks.RESTING);
    }

    /** By the clock that the engine's locks go by. */
    private static Instant now() {
        return ClockUtil.getCurrentTime().toInstant();
    }
}

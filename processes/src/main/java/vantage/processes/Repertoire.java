package vantage.processes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.camunda.bpm.engine.externaltask.ExternalTask;

/** The steps that a worker can run. */
final class Repertoire {
    private final Map<String, Step> byTopic = new LinkedHashMap<>();

    Repertoire(List<? extends Step> steps) {
        for (int place = steps.size() - 1; place >= 0; place--) {
            byTopic.put(steps.get(place).topic().name(), steps.get(place));
        }
    }

    /** The last step's comes first, so that what is begun is finished before more is begun. */
    Set<String> topics() {
        return byTopic.keySet();
    }

    Step stepFor(ExternalTask task) {
        return Objects.requireNonNull(byTopic.get(task.getTopicName()));
    }
}

package vantage.processes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.camunda.bpm.engine.impl.pvm.PvmActivity;

/**
 * A digitisation's way through its diagram, since it last went round.
 *
 * @param reached the ids of the elements that it has come to, in order
 * @param stops the same in words, and what lies ahead if nothing goes wrong
 */
public record Route(List<String> reached, List<Stop> stops) {

    /** A task of the diagram. */
    public record Stop(String id, String name, State state) {}

    /** Where a stop lies. */
    public enum State {
        DONE,
        CURRENT,
        AHEAD
    }

    /** The activities are in the order of the file. */
    static Route of(List<? extends PvmActivity> activities, List<String> trail, Position position) {
        int first = Math.max(0, trail.indexOf(Names.FIRST_STEP));
        int last = Math.max(0, trail.lastIndexOf(Names.FIRST_STEP));
        List<String> reached = Stream.concat(
                        trail.stream().limit(first), trail.stream().skip(last))
                .toList();
        List<Stop> stops = new ArrayList<>();
        Set<String> ahead = new HashSet<>();
        for (PvmActivity task : activities.stream()
                .filter(each -> each.getId().startsWith("Task_"))
                .toList()) {
            String id = task.getId();
            String name = (String) task.getProperty("name");
            if (id.equals(position.activityId())) {
                stops.add(new Stop(id, name, State.CURRENT));
                ahead = usualWayFrom(task);
            } else if (reached.contains(id)) {
                stops.add(new Stop(id, name, State.DONE));
            } else if (ahead.contains(id)) {
                stops.add(new Stop(id, name, State.AHEAD));
            }
        }
        return new Route(reached, stops);
    }

    /** The diagram lists the usual flow out of each gateway first. */
    private static Set<String> usualWayFrom(PvmActivity start) {
        Set<String> way = new HashSet<>();
        PvmActivity at = start;
        while (way.add(at.getId()) && !at.getOutgoingTransitions().isEmpty()) {
            at = at.getOutgoingTransitions().get(0).getDestination();
        }
        return way;
    }
}

package vantage.app.shoot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import vantage.engine.survey.Bearing;
import vantage.engine.survey.Constellation;
import vantage.rules.camera.Island;

/**
 * How photographs hang together, by their names.
 *
 * @param bearings of the largest group
 * @param alone those that overlap no other, if there are others
 */
record Layout(
        Map<String, Bearing> bearings,
        Set<String> alone,
        List<Island> islands,
        BiPredicate<String, String> overlapping) {
    /** Takes the names in the order in which the photographs were taken. */
    static Layout of(List<String> names, Constellation constellation) {
        var layout = new Layout(
                new HashMap<>(),
                new HashSet<>(),
                new ArrayList<>(),
                (one, other) -> constellation.areTied(names.indexOf(one), names.indexOf(other)));
        List<List<Integer>> groups = constellation.groups();
        for (List<Integer> group : groups) {
            if (group.size() == 1 && names.size() > 1) {
                layout.alone.add(names.get(group.get(0)));
            } else if (group.equals(groups.get(0))) {
                constellation
                        .bearings(group.get(0))
                        .forEach((at, bearing) -> layout.bearings.put(names.get(at), bearing));
            } else {
                int shore = nearest(groups.get(0), group.get(0));
                layout.islands.add(new Island(group.size(), names.get(shore), names.get(nearest(group, shore))));
            }
        }
        return layout;
    }

    private static int nearest(List<Integer> group, int to) {
        return group.stream()
                .min(Comparator.comparingInt(at -> Math.abs(at - to)))
                .orElseThrow();
    }
}

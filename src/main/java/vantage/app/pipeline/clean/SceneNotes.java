package vantage.app.pipeline.clean;

import static vantage.app.pipeline.bench.Notebook.count;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import vantage.app.geometry.ClearedScan.Judged;
import vantage.app.pipeline.bench.Notebook;
import vantage.ontology.account.Decision;
import vantage.rules.Ruling;
import vantage.rules.scene.Part;

/** Says what was taken out of the scans as scenery, and what was kept in doubt: once for each rule, naming the scans. */
public final class SceneNotes {
    private static final int MOST_NAMED = 5;

    private SceneNotes() {}

    public static void write(List<String> names, List<List<Judged>> flats, Notebook notebook) {
        Map<Ruling<Part>, Set<String>> scansOf = new LinkedHashMap<>();
        long total = 0;
        for (int scan = 0; scan < names.size(); scan++) {
            for (Judged flat : flats.get(scan)) {
                for (Ruling<Part> ruling : flat.rulings()) {
                    scansOf.computeIfAbsent(ruling, first -> new LinkedHashSet<>())
                            .add(names.get(scan));
                }
            }
            long removed = flats.get(scan).stream().mapToLong(Judged::removed).sum();
            if (removed > 0) {
                notebook.measuredOf(names.get(scan), count("Points of scenery removed", removed));
            }
            total += removed;
        }
        scansOf.forEach((ruling, scans) -> {
            String where = scans.size() > MOST_NAMED ? scans.size() + " scans" : String.join(", ", scans);
            notebook.decided(new Decision(ruling.rule(), ruling.outcome() + ": " + where, ruling.reason()));
            if (ruling.value() == Part.UNSURE) {
                notebook.worry("In " + where + ": " + ruling.reason());
            }
        });
        notebook.measured(count("Points of scenery removed", total));
    }
}

package vantage.app.pipeline.clean;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Shelf;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.rules.processing.Processing;

/** The cleaned scans as they lie on the shelf: the points of each in a file of their own, and the rest here. */
public record CleanedScans(List<Entry> scans, Processing settings) {
    public static final Facts<CleanedScans> FACTS = new Facts<>("cleaned-scans.json", CleanedScans.class);

    /**
     * All of a {@link Scan} but its points, under the name of its original.
     *
     * @param tableUp which way was up from the support that the scan showed, if any
     */
    public record Entry(
            String name,
            @Nullable Vec3 eye,
            boolean sideKnown,
            double spacing,
            double noise,
            boolean colourless,
            @Nullable Vec3 tableUp) {
        static Entry store(String name, Scan scan, @Nullable Vec3 tableUp, Shelf shelf) {
            shelf.putPoints(fileOf(name), scan.points());
            return new Entry(
                    name,
                    scan.eye(),
                    scan.sideKnown(),
                    scan.spacing(),
                    scan.noise(),
                    !scan.points().hasColours(),
                    tableUp);
        }

        Scan load(Shelf shelf) {
            return new Scan(shelf.mesh(fileOf(name)).vertices(), eye, sideKnown, spacing, noise);
        }

        private static String fileOf(String name) {
            return name + ".cleaned.ply";
        }
    }

    public List<String> names() {
        return scans.stream().map(Entry::name).toList();
    }

    public List<Optional<Vec3>> tables() {
        return scans.stream().map(entry -> Optional.ofNullable(entry.tableUp())).toList();
    }

    public boolean showColour() {
        return !scans.stream().allMatch(Entry::colourless);
    }

    public List<Scan> load(Bench bench) {
        return bench.workers().map(scans.size(), index -> scans.get(index).load(bench.shelf()));
    }
}

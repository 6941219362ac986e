package vantage.app.pipeline.elsewhere;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vantage.app.pipeline.bench.History;
import vantage.ontology.account.SourceScan;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;

/** The names under which scans go to other software: they suit any disk, and are unlike each other in any case. */
public final class Stems {
    private final Map<String, String> byScan = new HashMap<>();

    public Stems(History history) {
        Set<String> taken = new HashSet<>();
        for (SourceScan scan : history.scans()) {
            String plain = stemOf(scan.file().name()).replaceAll("[^\\p{L}\\p{N} ._()-]", "_");
            String stem = plain;
            for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)); copy++) {
                stem = plain + " (" + copy + ")";
            }
            byScan.put(scan.file().name(), stem);
        }
    }

    public String fileOf(String scan) {
        return byScan.get(scan) + ".ply";
    }

    /** The scan that a file of this name stands for, whatever its folder, ending and capitals. */
    public Optional<String> scanOf(String file) {
        return byScan.keySet().stream()
                .filter(scan -> stemOf(file).equalsIgnoreCase(byScan.get(scan)))
                .findFirst();
    }

    private static String stemOf(String name) {
        String file = Source.lastPart(name);
        return ScanFiles.isScan(file) ? file.substring(0, file.lastIndexOf('.')) : file;
    }
}

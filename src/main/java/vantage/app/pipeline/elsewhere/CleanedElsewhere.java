package vantage.app.pipeline.elsewhere;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vantage.app.BadInputException;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.clean.CleanScans;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.scan.Scan;
import vantage.engine.witness.Witness;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.SourceScan;

/** Step 3 from scans that were cleaned in other software. Points that are not on their original are thrown away. */
record CleanedElsewhere(HandedBack result) {
    void adopt() {
        Bench bench = result.bench();
        Map<DigitalFile, PointCloud> cleaned = new HashMap<>();
        long invented = 0;
        for (DigitalFile file : result.geometry()) {
            DigitalFile original = originalOf(file);
            if (cleaned.containsKey(original)) {
                throw new BadInputException(
                        "Two files stand for the scan " + original.name() + ". Remove one of them.");
            }
            PointCloud given = result.read(file).points();
            PointCloud measured = measuredPart(file, given, bench.shelf().points(original));
            invented += given.size() - measured.size();
            cleaned.put(original, measured);
        }
        bench.notebook()
                .measured(
                        Notebook.count("Scans cleaned in other software", cleaned.size()),
                        Notebook.count("Points removed that no scan measured", invented));
        new CleanScans()
                .run(
                        bench,
                        original -> Optional.ofNullable(cleaned.get(original))
                                .orElseGet(() -> bench.shelf().points(original)));
    }

    private PointCloud measuredPart(DigitalFile file, PointCloud given, PointCloud raw) {
        Survey survey = Survey.of(raw);
        PointCloud measured = Witness.of(
                        List.of(new Scan(raw.withNormals(null), null, false, survey.spacing() / 2, survey.noise())))
                .vouchedFor(given, result.bench().workers());
        result.judge(file, measured.size() / (double) given.size(), given, raw);
        return measured;
    }

    private DigitalFile originalOf(DigitalFile file) {
        Optional<String> name = new Stems(result.bench().history()).scanOf(file.name());
        return result.bench().history().scans().stream()
                .map(SourceScan::file)
                .filter(original -> name.equals(Optional.of(original.name())))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                file.name()
                                        + " is not named like any scan of this object. Give each cleaned scan the name that it had in the download."));
    }
}

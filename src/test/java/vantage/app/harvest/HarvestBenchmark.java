package vantage.app.harvest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

/**
 * Times the export and the harvest of many records, with service and clients in one process. The records are copies of
 * one that was really made. The argument is their number.
 */
final class HarvestBenchmark {
    private HarvestBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1); // the service would keep the process alive
        });
        int count = arguments.length == 0 ? 20_000 : Integer.parseInt(arguments[0]);
        RunningService service = RunningService.shared();
        Specimens.in(service).crowd("many", count, "Many");
        time("Export of the ZIP for Europeana", () -> {
            Path zip = service.folder().resolve("europeana.zip");
            Files.write(
                    zip,
                    service.as(Role.REGISTRAR)
                            .get("/api/exports/europeana.zip")
                            .ok()
                            .bytes());
            try (var written = new ZipFile(zip.toFile())) {
                return written.size();
            }
        });
        time("Harvest by ListIdentifiers and GetRecord", () -> {
            var records = new AtomicInteger();
            Harvesters.asEuropeana(
                    service.address(),
                    "Many",
                    null,
                    (header, xml) -> records.addAndGet(xml.contains("edm:ProvidedCHO") ? 1 : 0));
            return records.get();
        });
        time("Harvest by ListRecords", () -> listRecords(service.nobody()));
        System.exit(0);
    }

    private static int listRecords(Visitor harvester) {
        Pattern token = Pattern.compile(">([^<]+)</resumptionToken>");
        int records = 0;
        for (String next = "metadataPrefix=edm"; !next.isEmpty(); ) {
            String page = harvester.get("/oai?verb=ListRecords&" + next).ok().text();
            records += page.split("<metadata>", -1).length - 1;
            next = token.matcher(page)
                    .results()
                    .map(found -> "resumptionToken=" + found.group(1))
                    .findFirst()
                    .orElse("");
        }
        return records;
    }

    private static void time(String what, Callable<Integer> work) throws Exception {
        long start = System.nanoTime();
        int records = work.call();
        System.out.printf(Locale.ROOT, "%s: %d records in %.1f s%n", what, records, (System.nanoTime() - start) / 1e9);
    }
}

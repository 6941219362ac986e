package vantage.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import vantage.app.EuropeanaSchemas;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.docs.Page;
import vantage.ontology.edm.EdmCheck;
import vantage.ontology.edm.Tiers;

class DemoCommandTest {
    @TempDir
    Path data;

    @Test
    void aCollectionIsPlannedCapturedAndPublishedAtTheTopTiers(@TempDir Path out) throws Exception {
        Run run = Run.of("demo", "--json", "--data", data);

        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(Path.of(run.json().get("plan").stringValue())).content().contains("Wine glass", "Unmeasured sherd");
        assertThat(run.json().get("objects")).hasSize(3);
        for (JsonNode object : run.json().get("objects")) {
            assertThat(object.get("trueCoverage").doubleValue()).isGreaterThan(0.92);
            assertThat(object.get("views").intValue())
                    .isLessThan(object.get("evenSpreadViews").intValue());
        }
        assertThat(data.resolve("models/D.1/edm.xml")).content().contains("Painted jug");
        assertThat(data.resolve("models/D.1/paradata.ttl")).content().contains("EinScan");
        assertThat(Run.of("library", "list", "--data", data).out()).contains("D.1", "D.2", "D.3");

        Run export = Run.of("export", "--files", "europeana,archive,list", "--out", out, "--data", data);
        assertThat(export.status()).as(export.err()).isZero();
        assertThat(out.resolve("objects.csv"))
                .content()
                .contains("D.1,published,http://localhost:8080/collection/D.1/model.glb", "D.6,to-scan,,");
        try (var records = new ZipFile(out.resolve("europeana.zip").toFile());
                var archive = new ZipFile(out.resolve("archive.zip").toFile())) {
            assertThat(records.size()).isEqualTo(3);
            for (String number : List.of("D.1", "D.2", "D.3")) {
                String edm = textOf(records, number + ".xml");
                assertThat(EuropeanaSchemas.get().edm(edm)).isEmpty();
                assertThat(EuropeanaSchemas.get()
                                .carare(textOf(archive, "archive/data/" + number + "/records/carare.xml")))
                        .isEmpty();
                Tiers tiers = EdmCheck.of(edm.getBytes(UTF_8)).tiers();
                assertThat(tiers.content() + tiers.metadata()).isEqualTo("4C");
            }
        }
        assertTheReadmeServesIt();
    }

    /** Its line finds the demo made, and so goes straight on to the service. */
    private void assertTheReadmeServesIt() throws Exception {
        String line = new Page("README.md").commands().get(0);
        Run served = new Newcomer(data, Map.of("--data", data.toString())).types(line);

        assertThat(line).startsWith("demo");
        assertThat(served.status()).as(served.err()).isZero();
        assertThat(served.out()).contains("/welcome/");
    }

    private static String textOf(ZipFile zip, String name) throws IOException {
        return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
    }

    @Test
    void itKeepsOutOfRealWork() {
        Run.of("library", "add", "--data", data);

        Run run = Run.of("demo", "--data", data);

        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains("real work");
    }
}

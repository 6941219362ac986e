package vantage.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.ontology.account.Stage;

class ReportPageTest {
    private static SampleReports samples;

    @BeforeAll
    static void makeModel(@TempDir Path folder) throws IOException {
        samples = new SampleReports(folder);
    }

    @Test
    void aFinishedReportShowsEveryStepAndFile() throws IOException {
        Report report = samples.finished("Jug");
        String text = textOf(report);
        assertThat(Concern.pressing(report)).isEmpty();
        assertThat(text).contains("Finished", "Height 170 mm", "Filled in 12%", "Scan 1 5e5e5e5e5e5e 40,000 62% Yes");
        for (Stage stage : Stage.values()) {
            assertThat(text).containsSubsequence(stage.title(), "Points kept 39,500", "Reason " + stage.ordinal());
        }
        assertThat(report.records().documents())
                .hasSize(3)
                .allSatisfy(record -> assertThat(text)
                        .containsSubsequence(record.file().name(), record.file().sha256()));
    }

    @Test
    void troubleIsNamedBeforeTheModel() throws IOException {
        Report report = samples.troubled();
        assertThat(Concern.pressing(report)).isNotEmpty();
        assertThat(textOf(report))
                .doesNotContain("Finished", "null")
                .containsSubsequence(
                        "please look at 5 things",
                        "Left out: lid.ply, stand.ply. It overlaps no other scan.",
                        "only part of the object",
                        "strays further than its target",
                        "baseUrl: https://",
                        "rights: http://",
                        "Also worth knowing",
                        "description: ",
                        "Size of this part");
    }

    @Test
    void thePageIsTheSameInAnyLocale() throws IOException {
        Report report = samples.finished("Jug \uD800");
        Path usualPage = samples.write(report);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Files.mismatch(samples.write(report), usualPage)).isEqualTo(-1);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static String textOf(Report report) throws IOException {
        String html = Files.readString(samples.write(report));
        return html.substring(html.indexOf("<body>"), html.indexOf("<script"))
                .replaceAll("<[^>]*>", " ")
                .replaceAll("[\\s\\h]+", " ");
    }
}

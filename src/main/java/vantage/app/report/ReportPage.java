package vantage.app.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Writes a report as one HTML file that needs no network and no other file. */
public final class ReportPage {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private ReportPage() {}

    public static void write(Report report, Path page) throws IOException {
        // Files.newBufferedWriter would refuse the whole page for one broken character in a name.
        try (var html =
                new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(page), StandardCharsets.UTF_8))) {
            TEMPLATES.render(
                    "report/page.jte",
                    Map.of("report", report, "embedded", Embedded.of(report)),
                    new WriterOutput(html));
        }
    }
}

package vantage.app.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Records;
import vantage.ontology.account.Aliases;
import vantage.ontology.account.Digitisation;

/**
 * What the report page shows. The records link to it, so it gives people's files their aliases too, except those that
 * a person must find and look at.
 *
 * @param concerns sentences on anything else that a person should look at, such as a missed target; the page itself
 *     names scans left out, a partial model and the records' findings
 * @param webModel the GLB file to embed
 * @param thumbnail the JPEG file to embed
 * @param capture null for scans that were taken without guidance
 */
public record Report(
        Digitisation digitisation,
        Records records,
        List<String> concerns,
        Path webModel,
        Path thumbnail,
        @Nullable CaptureStory capture) {
    public Report {
        digitisation = new Aliases(digitisation).accountNamingWhatWasLeftOut();
        concerns = List.copyOf(concerns);
    }
}

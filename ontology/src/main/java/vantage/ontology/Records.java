package vantage.ontology;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.edm.Tiers;
import vantage.ontology.terms.Rights;

/**
 * The records of one digitisation, made as far as its description allows.
 *
 * @param documents {@code edm.xml}, {@code carare.xml} and {@code paradata.ttl}, and for a service {@code oai_dc.xml}
 * @param findings blocking ones first
 * @param accepted the description as the records state it: mended, and without the values that were refused
 * @param folderUrl where the records' links expect the delivered files; null when they have none, or a service
 *     gave each its own
 * @param tiers what Europeana is likely to make of the EDM record
 */
public record Records(
        List<Document> documents,
        List<Finding> findings,
        ObjectDescription accepted,
        @Nullable String folderUrl,
        Tiers tiers) {
    /** One record: its text, to be saved as UTF-8, and the name, hash and size of the file that this gives. */
    public record Document(DigitalFile file, String text) {}

    public String text(DigitalFile.Role role) {
        return documents.stream()
                .filter(document -> document.file().role() == role)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("these records hold no " + role))
                .text();
    }

    /** The stated rights in words; null when none are stated. */
    public @Nullable String rightsName() {
        return Optional.ofNullable(accepted.rights())
                .flatMap(Rights::of)
                .map(Rights::title)
                .orElse(null);
    }
}

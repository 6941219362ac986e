package vantage.app.publication.web;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import vantage.ontology.rdf.RdfFormat;

/** Reads an {@code Accept} header as RFC 9110 says: the narrowest range that covers a type gives it its weight. */
final class Negotiation {
    private Negotiation() {}

    /** The form of RDF that is wanted more than a page is. Empty for the page, which also answers any other wish. */
    static Optional<RdfFormat> rdfFor(String accept) {
        List<MediaType> ranges;
        try {
            ranges = MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException unreadable) {
            return Optional.empty();
        }
        Optional<RdfFormat> best = Optional.empty();
        double most = weight(MediaType.TEXT_HTML, ranges);
        for (RdfFormat format : RdfFormat.values()) {
            double weight = weight(MediaType.valueOf(format.mediaType()), ranges);
            if (weight > most) {
                most = weight;
                best = Optional.of(format);
            }
        }
        return best;
    }

    /** Of two types with the same weight, one that is named wins over one that a wildcard covers. */
    private static double weight(MediaType type, List<MediaType> ranges) {
        return ranges.stream()
                .filter(range -> range.includes(type))
                .max(Comparator.comparing(MediaType::isConcrete).thenComparing(range -> !range.isWildcardType()))
                .map(range -> range.isConcrete() ? range.getQualityValue() : Math.nextDown(range.getQualityValue()))
                .orElse(0.0);
    }
}

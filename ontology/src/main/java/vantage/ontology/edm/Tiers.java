package vantage.ontology.edm;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Field;

/**
 * Where Europeana's publishing framework is likely to place a record. It is a prediction: Europeana also fetches each
 * link, and we take them all to work.
 *
 * @param content from 0 to 4
 * @param metadata 0, A, B or C
 * @param advice what would raise either; empty for a 3D record at 4 and C
 */
public record Tiers(int content, String metadata, List<Advice> advice) {
    /**
     * One thing that would help.
     *
     * @param field the part of our own description that would supply it, when one would
     */
    public record Advice(@Nullable Field field, String sentence) {}

    public static Tiers of(Model record) {
        Resource object = first(record, Edm.OBJECT);
        List<Advice> advice = new ArrayList<>();
        int content = new ContentTier(object, first(record, Edm.AGGREGATION), advice).predict();
        String metadata = new MetadataTier(object, advice).predict();
        return new Tiers(content, metadata, List.copyOf(advice));
    }

    /** One that is missing is rated as one that says nothing. */
    private static Resource first(Model record, String type) {
        return Edm.all(record, type).stream().findFirst().orElseGet(record::createResource);
    }
}

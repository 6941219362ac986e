package vantage.ontology.edm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import vantage.ontology.account.Field;
import vantage.ontology.edm.Tiers.Advice;

/** The metadata tier: the lowest of Europeana's scores for language, enabling elements and contextual classes. */
final class MetadataTier {
    private static final List<String> NAMES = List.of("0", "A", "B", "C");
    private static final int TOP = 3;
    private static final String FOUR_FACTS = "For metadata tier C, which needs four facts to search by, you could ";
    private static final String TWO_CONTEXTS = "For metadata tier C, which needs two kinds of context, you could ";

    private static final List<String> IN_A_LANGUAGE = List.of(("dc:coverage dc:description dc:format dc:relation"
                    + " dc:rights dc:source dc:subject dc:title dc:type dcterms:alternative dcterms:hasPart"
                    + " dcterms:isPartOf dcterms:isReferencedBy dcterms:medium dcterms:provenance dcterms:references"
                    + " dcterms:spatial dcterms:tableOfContents dcterms:temporal edm:currentLocation edm:hasType"
                    + " edm:isRelatedTo")
            .split(" "));

    /** The four kinds of context: the class that describes each, and the fields that enable a search by it. */
    private enum Group {
        TIME("edm:TimeSpan", "dcterms:created dcterms:issued dcterms:temporal"),
        CONCEPT("skos:Concept", "dc:format dc:type dcterms:medium"),
        AGENT("edm:Agent", "dc:creator dc:contributor dc:publisher"),
        PLACE("edm:Place", "dcterms:spatial edm:currentLocation");

        private final String type;
        private final String fields;

        Group(String type, String fields) {
            this.type = type;
            this.fields = fields;
        }
    }

    private final Resource object;
    private final List<Advice> advice;

    MetadataTier(Resource object, List<Advice> advice) {
        this.object = object;
        this.advice = advice;
    }

    String predict() {
        return NAMES.get(IntStream.of(language(), enablingElements(), contextualClasses())
                .min()
                .orElseThrow());
    }

    private int language() {
        List<String> present =
                IN_A_LANGUAGE.stream().filter(field -> Edm.has(object, field)).toList();
        List<String> untagged = present.stream()
                .filter(field -> Edm.values(object, field).noneMatch(MetadataTier::hasLanguage))
                .toList();
        int score = present.isEmpty() ? 0 : Math.min(TOP, 4 * (present.size() - untagged.size()) / present.size());
        if (score < TOP) {
            advice.add(new Advice(
                    Field.LANGUAGE,
                    "For metadata tier C, say what language the texts are in (xml:lang"
                            + (untagged.isEmpty() ? "" : " on " + String.join(", ", untagged)) + ")."));
        }
        return score;
    }

    private int enablingElements() {
        Set<String> fields = new HashSet<>();
        Set<Group> groups = EnumSet.noneOf(Group.class);
        for (Group group : Group.values()) {
            List<String> found = new ArrayList<>(List.of(group.fields.split(" ")));
            found.removeIf(field -> !Edm.has(object, field));
            if (group != Group.TIME && linksTo("dc:subject", group)) {
                found.add("dc:subject");
            }
            if ((group == Group.TIME || group == Group.AGENT) && linksTo("edm:hasMet", group)) {
                found.add("edm:hasMet");
            }
            if (!found.isEmpty()) {
                fields.addAll(found);
                groups.add(group);
            }
        }
        int score = groups.size() >= 2 && fields.size() >= 3
                ? Math.min(TOP, fields.size() - 1)
                : Math.min(1, fields.size());
        if (score < TOP) {
            suggest(fields, "dc:type", Field.TYPE, "say what kind of object it is");
            suggest(fields, "dcterms:medium", Field.MATERIAL, "say what it is made of");
            suggest(fields, "dcterms:created", Field.DATE, "say when it was made");
            suggest(fields, "dcterms:spatial", Field.PLACE, "say where it was made or found");
            suggest(fields, "dc:creator", Field.MAKER, "say who made it");
        }
        return score;
    }

    private int contextualClasses() {
        List<Resource> linked = object.listProperties().toList().stream()
                .filter(said -> said.getObject().isResource())
                .map(said -> said.getObject().asResource())
                .toList();
        List<Group> lacking = Arrays.stream(Group.values())
                .filter(group -> linked.stream().noneMatch(each -> Edm.is(each, group.type) && isComplete(each, group)))
                .toList();
        int complete = Group.values().length - lacking.size();
        if (complete < 2) {
            lacking.forEach(group -> advice.add(completing(group)));
        }
        return Math.min(TOP, 1 + complete);
    }

    private static boolean isComplete(Resource context, Group group) {
        boolean named = Edm.has(context, "skos:prefLabel");
        return switch (group) {
            case TIME -> Edm.has(context, "edm:begin") && Edm.has(context, "edm:end");
            case PLACE -> named && Edm.has(context, "wgs84_pos:lat") && Edm.has(context, "wgs84_pos:long");
            case CONCEPT ->
                named
                        && Edm.has(
                                context,
                                "skos:note",
                                "skos:broader",
                                "skos:narrower",
                                "skos:exactMatch",
                                "skos:closeMatch",
                                "skos:related");
            case AGENT ->
                named
                        && Edm.has(
                                context,
                                "edm:begin",
                                "edm:end",
                                "rdaGr2:dateOfBirth",
                                "rdaGr2:dateOfDeath",
                                "rdaGr2:placeOfBirth",
                                "rdaGr2:placeOfDeath",
                                "rdaGr2:professionOrOccupation");
        };
    }

    private static Advice completing(Group group) {
        return switch (group) {
            case TIME ->
                new Advice(
                        Field.DATE,
                        TWO_CONTEXTS + "give the date in years or centuries (an edm:TimeSpan with its begin and end).");
            case CONCEPT ->
                new Advice(
                        Field.MATERIAL,
                        TWO_CONTEXTS
                                + "give a material or a type that links to a thesaurus (a skos:Concept with a note or a match).");
            case AGENT ->
                new Advice(Field.MAKER, TWO_CONTEXTS + "give the maker's dates (an edm:Agent with its begin and end).");
            case PLACE ->
                new Advice(Field.COORDINATES, TWO_CONTEXTS + "give a place and its coordinates (an edm:Place).");
        };
    }

    private void suggest(Set<String> present, String field, Field ours, String sentence) {
        if (!present.contains(field)) {
            advice.add(new Advice(ours, FOUR_FACTS + sentence + " (" + field + ")."));
        }
    }

    private boolean linksTo(String field, Group group) {
        return Edm.links(object, field).anyMatch(target -> Edm.is(target, group.type));
    }

    private static boolean hasLanguage(RDFNode value) {
        if (value instanceof Resource context) {
            return EnumSet.complementOf(EnumSet.of(Group.AGENT)).stream().anyMatch(group -> Edm.is(context, group.type))
                    && Edm.values(context, "skos:prefLabel")
                            .anyMatch(label -> !Edm.language(label).isEmpty());
        }
        return !Edm.language(value).isEmpty();
    }
}

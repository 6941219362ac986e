package vantage.ontology;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Particulars.Maker;
import vantage.ontology.Particulars.Words;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.rdf.Subject;
import vantage.ontology.terms.Aat;
import vantage.ontology.terms.Period;
import vantage.ontology.terms.Rights;

/** States the object itself in CIDOC CRM. Dublin Core serves where the description does not say which event it means. */
final class ObjectGraph {
    private final Subject object;
    private final Particulars particulars;
    private final ObjectDescription said;

    private ObjectGraph(Subject object, ObjectDescription said) {
        this.object = object;
        this.particulars = new Particulars(said);
        this.said = said;
    }

    static void state(Subject object, ObjectDescription said) {
        ObjectGraph graph = new ObjectGraph(object, said);
        graph.addIdentity();
        graph.addTerms(object, "crm:P2_has_type", "crm:E55_Type", Field.TYPE);
        graph.addTerms(object, "crm:P45_consists_of", "crm:E57_Material", Field.MATERIAL);
        graph.addTerms(object, "dc:subject", "crm:E55_Type", Field.SUBJECT);
        graph.addOrigin();
        graph.addPlace();
        graph.addRights();
    }

    /** Links to the cataloguer's own words, which have a label, and to Getty's concepts, which have a preferred one. */
    static void addTerm(Subject owner, String property, String type, String iri, Words term) {
        owner.linked(property, iri).is(type).text("rdfs:label", term.text(), term.language());
        for (Aat.Concept concept : term.concepts()) {
            owner.linked(property, concept.uri())
                    .is(type)
                    .is("skos:Concept")
                    .text("skos:prefLabel", concept.label(), concept.language())
                    .text("skos:note", Aat.CREDIT, "en");
        }
    }

    private void addIdentity() {
        object.is("crm:E19_Physical_Object").text("dcterms:extent", said.get(Field.DIMENSIONS), said.language());
        particulars.texts(Field.TITLE).forEach(title -> object.text("rdfs:label", title.text(), title.language()));
        particulars
                .texts(Field.DESCRIPTION)
                .forEach(note -> object.text("crm:P3_has_note", note.text(), note.language()));
        particulars
                .given(Field.ID)
                .ifPresent(id -> object.linked("crm:P48_has_preferred_identifier", part("identifier"))
                        .is("crm:E42_Identifier")
                        .text("crm:P190_has_symbolic_content", id));
        particulars
                .given(Field.INSTITUTION)
                .ifPresent(name -> object.linked("crm:P50_has_current_keeper", part("keeper"))
                        .is("crm:E74_Group")
                        .label(name));
    }

    private void addTerms(Subject owner, String property, String type, Field field) {
        List<Words> terms = particulars.terms(field);
        for (int index = 0; index < terms.size(); index++) {
            addTerm(owner, property, type, part(field.spelling() + "-" + (index + 1)), terms.get(index));
        }
    }

    /** A fossil has a date but was not produced, so only a maker or a technique makes this a production. */
    private void addOrigin() {
        List<Maker> makers = particulars.makers();
        boolean produced =
                !makers.isEmpty() || !particulars.terms(Field.TECHNIQUE).isEmpty();
        if (!produced && said.get(Field.DATE) == null) {
            return;
        }
        Subject origin = object.linked("crm:P92i_was_brought_into_existence_by", part("origin"))
                .is(produced ? "crm:E12_Production" : "crm:E63_Beginning_of_Existence");
        addTerms(origin, "crm:P32_used_general_technique", "crm:E55_Type", Field.TECHNIQUE);
        for (int index = 0; index < makers.size(); index++) {
            Subject maker = origin.linked("crm:P14_carried_out_by", part("maker-" + (index + 1)))
                    .is("crm:E39_Actor")
                    .label(makers.get(index).name());
            addYears(maker, makers.get(index).life());
        }
        particulars.given(Field.DATE).ifPresent(date -> {
            Subject time = origin.linked("crm:P4_has_time-span", part("date"))
                    .is("crm:E52_Time-Span")
                    .text("rdfs:label", date, said.language());
            addYears(time, particulars.period().orElse(null));
        });
    }

    private static void addYears(Subject owner, @Nullable Period period) {
        if (period != null) {
            owner.text("edm:begin", period.begin()).text("edm:end", period.end());
        }
    }

    private void addPlace() {
        particulars.given(Field.PLACE).ifPresent(name -> {
            Subject place = object.linked("dcterms:spatial", part("place"))
                    .is("crm:E53_Place")
                    .text("rdfs:label", name, said.language());
            particulars
                    .position()
                    .ifPresent(at -> place.text("wgs84_pos:lat", at.latitude()).text("wgs84_pos:long", at.longitude()));
        });
    }

    private void addRights() {
        particulars.given(Field.OBJECT_RIGHTS).ifPresent(rights -> {
            if (Rights.of(rights).isPresent()) {
                object.link("dc:rights", rights);
            } else {
                object.text("dc:rights", rights, said.language());
            }
        });
    }

    private String part(String name) {
        return object.iri() + "#" + name;
    }
}

package vantage.ontology.edm;

import static vantage.ontology.edm.EdmDocument.ABOUT;
import static vantage.ontology.edm.EdmDocument.DATATYPE;
import static vantage.ontology.edm.EdmDocument.LANGUAGE;
import static vantage.ontology.edm.EdmDocument.LINK;
import static vantage.ontology.edm.EdmDocument.children;
import static vantage.ontology.edm.EdmDocument.name;
import static vantage.ontology.edm.EdmDocument.value;

import java.util.List;
import org.apache.jena.datatypes.BaseDatatype;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** What a record states, as a graph for the shapes. It reads past the faults of form that {@link FormCheck} reports. */
final class Statements {
    /** Begins the stand-in address of a resource that has none. */
    static final String UNNAMED = "urn:vantage:unnamed:";

    private final Model graph = ModelFactory.createDefaultModel();
    private final @Nullable Element sharing;
    private int unnamed;

    private Statements(EdmDocument record) {
        this.sharing = record.aggregationSharingAnAddress().orElse(null);
    }

    static Model of(EdmDocument record) {
        Statements statements = new Statements(record);
        record.resources().forEach(statements::resource);
        return statements.graph;
    }

    private Resource resource(Element element) {
        String about = value(element, ABOUT);
        boolean unusable = about == null || about.isEmpty() || element.equals(sharing);
        Resource resource = graph.createResource(unusable ? UNNAMED + unnamed++ : about);
        resource.addProperty(Edm.property("rdf:type"), graph.createResource(Edm.iri(name(element))));
        for (Element field : children(element)) {
            if (!"".equals(value(field, LINK))) {
                resource.addProperty(Edm.property(name(field)), content(field));
            }
        }
        return resource;
    }

    private RDFNode content(Element field) {
        List<Element> nested = children(field);
        String link = value(field, LINK);
        String datatype = value(field, DATATYPE);
        String language = value(field, LANGUAGE);
        if (link != null) {
            return graph.createResource(link);
        }
        if (nested.size() == 1 && Edm.LAYOUTS.containsKey(name(nested.get(0)))) {
            return resource(nested.get(0));
        }
        if (datatype != null && !datatype.equals(Edm.iri("rdf:langString"))) {
            // Jena would remember each datatype that it was asked to make, for as long as the program runs.
            RDFDatatype known = TypeMapper.getInstance().getTypeByName(datatype);
            return graph.createTypedLiteral(field.getTextContent(), known == null ? new BaseDatatype(datatype) : known);
        }
        return graph.createLiteral(field.getTextContent(), FormCheck.isLanguageTag(language) ? language : "");
    }
}

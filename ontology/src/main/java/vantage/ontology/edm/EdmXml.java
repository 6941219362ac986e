package vantage.ontology.edm;

import java.util.List;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import vantage.ontology.text.XmlWriter;

/**
 * Writes an EDM graph as Europeana's XML schema demands: flat, and with elements in a set order. No general writer of
 * RDF/XML promises either.
 */
public final class EdmXml {
    private static final List<String> PREFIXES =
            List.of("dc", "dcterms", "edm", "ore", "rdf", "rdfs", "schema", "skos", "svcs", "wgs84_pos");

    private EdmXml() {}

    public static String of(Model record) {
        return XmlWriter.document(xml -> {
            xml.open(
                    "rdf:RDF",
                    PREFIXES.stream()
                            .flatMap(prefix -> Stream.of("xmlns:" + prefix, Edm.iri(prefix + ":")))
                            .toArray(String[]::new));
            for (var layout : Edm.LAYOUTS.entrySet()) {
                for (Resource resource : Edm.all(record, layout.getKey())) {
                    xml.open(layout.getKey(), "rdf:about", resource.getURI());
                    for (String field : layout.getValue().fields()) {
                        writeValues(xml, resource, field);
                    }
                    xml.close();
                }
            }
            xml.close();
        });
    }

    static void writeText(XmlWriter xml, String element, RDFNode value) throws XMLStreamException {
        if (Edm.language(value).isEmpty()) {
            xml.text(element, Edm.text(value));
        } else {
            xml.text(element, Edm.text(value), "xml:lang", Edm.language(value));
        }
    }

    private static void writeValues(XmlWriter xml, Resource resource, String field) throws XMLStreamException {
        for (RDFNode value : Edm.values(resource, field).toList()) {
            if (value.isResource()) {
                xml.empty(field, "rdf:resource", Edm.text(value));
            } else {
                writeText(xml, field, value);
            }
        }
    }
}

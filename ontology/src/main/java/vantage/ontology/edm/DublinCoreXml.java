package vantage.ontology.edm;

import java.util.List;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import vantage.ontology.text.XmlWriter;

/** Reduces an EDM graph to the plain Dublin Core that every OAI-PMH repository must offer. */
public final class DublinCoreXml {
    private static final String OAI_DC = "http://www.openarchives.org/OAI/2.0/oai_dc/";

    private DublinCoreXml() {}

    /** The record must have one object and one aggregation, as ours do. */
    public static String of(Model record) {
        Resource object = Edm.all(record, Edm.OBJECT).get(0);
        Resource aggregation = Edm.all(record, Edm.AGGREGATION).get(0);
        return XmlWriter.document(xml -> {
            xml.open(
                    "oai_dc:dc",
                    "xmlns:oai_dc",
                    OAI_DC,
                    "xmlns:dc",
                    Edm.iri("dc:"),
                    "xmlns:xsi",
                    "http://www.w3.org/2001/XMLSchema-instance",
                    "xsi:schemaLocation",
                    OAI_DC + " http://www.openarchives.org/OAI/2.0/oai_dc.xsd");
            for (String same : List.of("dc:title", "dc:creator", "dc:subject", "dc:description", "dc:type")) {
                write(xml, same, Edm.values(object, same));
            }
            write(xml, "dc:publisher", Edm.values(aggregation, "edm:dataProvider"));
            write(xml, "dc:date", Edm.values(object, "dcterms:created"));
            write(xml, "dc:format", Edm.values(object, "dcterms:medium", "dc:format", "dcterms:extent"));
            write(xml, "dc:coverage", Edm.values(object, "dcterms:spatial"));
            write(
                    xml,
                    "dc:identifier",
                    Stream.concat(Edm.values(aggregation, "edm:isShownAt"), Edm.values(object, "dc:identifier")));
            write(xml, "dc:relation", Edm.values(aggregation, "edm:hasView", "edm:object"));
            // Dublin Core could not tell the object's rights from the model's, so it has the model's alone.
            write(xml, "dc:rights", Edm.values(aggregation, "edm:rights", "dc:rights"));
            xml.close();
        });
    }

    private static void write(XmlWriter xml, String element, Stream<RDFNode> values) throws XMLStreamException {
        for (RDFNode value : values.flatMap(DublinCoreXml::inWords).distinct().toList()) {
            EdmXml.writeText(xml, element, value);
        }
    }

    /** A maker, place or date by its name. A concept stays a link, since the cataloguer's words stand beside it. */
    private static Stream<RDFNode> inWords(RDFNode value) {
        return value instanceof Resource named && Edm.has(named, "skos:prefLabel") && !Edm.is(named, "skos:Concept")
                ? Edm.values(named, "skos:prefLabel")
                : Stream.of(value);
    }
}

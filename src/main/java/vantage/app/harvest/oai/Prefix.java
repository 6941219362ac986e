package vantage.app.harvest.oai;

import io.gdcc.xoai.dataprovider.model.MetadataFormat;
import java.util.Locale;
import vantage.app.publication.Format;

/** The formats that can be harvested. Each one's prefix is its name in lower case. */
enum Prefix {
    EDM(Format.EDM, "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "https://www.europeana.eu/schemas/edm/EDM.xsd"),
    CARARE(Format.CARARE, "http://www.carare.eu/carareSchema", "http://www.carare.eu/carareSchema/carare-v2.0.6.xsd"),
    OAI_DC(
            Format.OAI_DC,
            "http://www.openarchives.org/OAI/2.0/oai_dc/",
            "http://www.openarchives.org/OAI/2.0/oai_dc.xsd");

    private final Format format;
    private final String namespace;
    private final String schema;

    Prefix(Format format, String namespace, String schema) {
        this.format = format;
        this.namespace = namespace;
        this.schema = schema;
    }

    static Format formatOf(MetadataFormat declared) {
        return valueOf(declared.getPrefix().toUpperCase(Locale.ROOT)).format;
    }

    MetadataFormat declared() {
        return MetadataFormat.metadataFormat(name().toLowerCase(Locale.ROOT))
                .withNamespace(namespace)
                .withSchemaLocation(schema);
    }
}

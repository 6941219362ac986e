package vantage.app.publication;

import java.util.Arrays;
import java.util.Optional;

/** The records that are kept of every published object. */
public enum Format {
    EDM("edm.xml", "application/rdf+xml"),
    CARARE("carare.xml", "application/xml"),
    OAI_DC("oai_dc.xml", "application/xml"),
    PARADATA("paradata.ttl", "text/turtle");

    private final String fileName;
    private final String mediaType;

    Format(String fileName, String mediaType) {
        this.fileName = fileName;
        this.mediaType = mediaType;
    }

    public static Optional<Format> named(String fileName) {
        return Arrays.stream(values())
                .filter(format -> format.fileName.equals(fileName))
                .findFirst();
    }

    public String fileName() {
        return fileName;
    }

    public String mediaType() {
        return mediaType;
    }
}

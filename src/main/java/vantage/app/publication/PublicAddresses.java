package vantage.app.publication;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Links;

/**
 * Where the public finds one object. The routes and the records both take their addresses from here.
 *
 * @param site the public address; empty for paths on whichever host was asked
 * @param key the accession number as it appears in addresses
 */
public record PublicAddresses(String site, String key) {
    public static final String COLLECTION = "/collection";
    public static final String OEMBED = "/oembed";
    public static final String VIEWER = "viewer";
    public static final String MANIFEST = "manifest.json";

    /** The object's lasting identifier, which answers with its landing page or with RDF. */
    public String page() {
        return site + COLLECTION + "/" + key;
    }

    public String of(String name) {
        return page() + "/" + name;
    }

    public Links.Viewer oEmbed() {
        return new Links.Viewer(page(), site + OEMBED);
    }

    Links links(List<DigitalFile> files) {
        return links(files.stream().collect(Collectors.toMap(DigitalFile::name, file -> of(file.name()))));
    }

    Links links(Map<String, String> files) {
        return new Links(page(), page(), oEmbed(), of(MANIFEST), of(Format.PARADATA.fileName()), files);
    }
}

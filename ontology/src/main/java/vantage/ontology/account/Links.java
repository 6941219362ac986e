package vantage.ontology.account;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a published object is on the web. Each is an absolute, legal IRI. A description's own {@code viewer} and
 * {@code oembed} take the place of the page and the viewer given here.
 *
 * @param object its lasting identifier, with no fragment; a service answers there with the page or with RDF
 * @param page the landing page, which shows the model
 * @param files by file name, the address of each delivered file that anyone may fetch; no other file is linked
 */
public record Links(
        String object,
        String page,
        @Nullable Viewer viewer,
        @Nullable String iiifManifest,
        String paradata,
        Map<String, String> files) {
    public Links {
        files = Map.copyOf(files);
    }

    /**
     * A viewer that other sites can embed.
     *
     * @param url what {@code oEmbedEndpoint} is asked about
     */
    public record Viewer(String url, String oEmbedEndpoint) {
        /** The whole oEmbed request, which is what Europeana is given. */
        public String request() {
            return oEmbedEndpoint + (oEmbedEndpoint.contains("?") ? "&" : "?") + "url="
                    + URLEncoder.encode(url, StandardCharsets.UTF_8) + "&format=json";
        }
    }
}

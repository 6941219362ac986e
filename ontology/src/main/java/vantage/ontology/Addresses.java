package vantage.ontology;

import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.Links;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.text.Text;

/** The identifiers and links of one digitisation, whose description has been checked. */
public final class Addresses {
    static final String PARADATA = "paradata.ttl";
    private static final String PAGE = "report.html";

    private final String object;
    private final @Nullable String folderUrl;
    private final String digitisation;
    private final ObjectDescription said;
    private final @Nullable Links served;

    /** Without a service's links, the files are taken to lie in one folder under the description's base URL. */
    Addresses(Digitisation account, @Nullable Links served) {
        this.said = account.object();
        this.served = served;
        String id = said.id();
        String baseUrl = said.get(Field.BASE_URL);
        if (served != null) {
            object = served.object();
        } else if (id == null) {
            object = "urn:vantage:unidentified:"
                    + fingerprint(
                            account.scans().stream().map(scan -> scan.file().sha256()));
        } else {
            object = (baseUrl == null ? "urn:vantage:object:" : baseUrl) + segment(id);
        }
        folderUrl = id == null || baseUrl == null ? null : object + "/";
        // An object may be digitised many times, and their graphs must be able to share a store.
        digitisation = object + "#digitisation-"
                + fingerprint(Stream.concat(
                        account.delivered().stream().map(DigitalFile::sha256),
                        account.steps().stream().map(step -> step.start().toString())));
    }

    /**
     * Any text as one segment that is the same in a URL and as the name of a folder; distinct texts give distinct
     * segments. Percent signs would not do: servers refuse or decode {@code %2F}, and browsers take {@code %2E%2E} for
     * the parent folder.
     */
    public static String segment(String text) {
        HexFormat hex = HexFormat.of().withUpperCase();
        StringBuilder segment = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean innerDot = c == '.' && at > 0 && at < text.length() - 1;
            if (c >= 0x80) {
                segment.append("~u").append(hex.toHexDigits(c));
            } else if (Character.isLetterOrDigit(c) || c == '-' || c == '_' || innerDot) {
                segment.append(c);
            } else {
                segment.append('~').append(hex.toHexDigits((byte) c));
            }
        }
        return segment.toString();
    }

    String object() {
        return object;
    }

    /** Something that belongs to the object, whichever digitisation speaks of it. */
    String ofObject(String part) {
        return object + "#" + part;
    }

    String digitisation() {
        return digitisation;
    }

    String ofDigitisation(String part) {
        return digitisation + "/" + part;
    }

    String scanning() {
        return ofDigitisation("scanning");
    }

    /** Two scans may share a name or their bytes, so it takes both to tell files apart. */
    String of(DigitalFile file) {
        return ofDigitisation("file-" + segment(file.name()) + "-" + fingerprint(Stream.of(file.sha256())));
    }

    @Nullable
    String folderUrl() {
        return folderUrl;
    }

    /** Where a delivered file will be on the web; null when it will not be, or that is not known. */
    @Nullable
    String link(DigitalFile file) {
        if (file.namesSources()) {
            return null;
        }
        return served == null ? inFolder(file.name()) : served.files().get(file.name());
    }

    @Nullable
    String paradata() {
        return served == null ? inFolder(PARADATA) : served.paradata();
    }

    /** The page that shows the model. */
    @Nullable
    String page() {
        if (said.get(Field.VIEWER) != null) {
            return said.get(Field.VIEWER);
        }
        if (served == null) {
            return inFolder(PAGE);
        }
        // One address may serve for both, but a record must not say that the object is a web page.
        return served.page().equals(object) ? ofObject("page") : served.page();
    }

    Links.@Nullable Viewer viewer() {
        String page = said.get(Field.VIEWER);
        String endpoint = said.get(Field.OEMBED);
        if (page != null && endpoint != null) {
            return new Links.Viewer(page, endpoint);
        }
        return served == null ? null : served.viewer();
    }

    @Nullable
    String iiifManifest() {
        return served == null ? null : served.iiifManifest();
    }

    private @Nullable String inFolder(String fileName) {
        return folderUrl == null ? null : folderUrl + segment(fileName);
    }

    private static String fingerprint(Stream<String> parts) {
        return Text.sha256(parts.sorted().collect(Collectors.joining(" "))).substring(0, 16);
    }
}

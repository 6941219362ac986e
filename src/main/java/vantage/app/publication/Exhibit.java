package vantage.app.publication;

import java.util.List;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Surface;

/**
 * What the public pages show of an object. It is made with the records, and says nothing that they do not.
 *
 * @param description as the records state it
 * @param scans how many the model was made from
 */
public record Exhibit(String key, ObjectDescription description, Surface surface, int scans, List<DigitalFile> files) {
    /** What is listed beside the title and the description. */
    public static final List<Field> FACTS = List.of(
            Field.ID,
            Field.TYPE,
            Field.MAKER,
            Field.DATE,
            Field.PLACE,
            Field.MATERIAL,
            Field.TECHNIQUE,
            Field.SUBJECT,
            Field.DIMENSIONS);

    public static final int FRAME_WIDTH = 800;
    public static final int FRAME_HEIGHT = 600;

    /** The name under which it is stored beside the records. */
    static final String STORED_AS = "exhibit.json";

    /** A record may have a description and no title. */
    public String title() {
        return Objects.requireNonNullElse(description.title(), String.valueOf(description.id()));
    }

    public String language() {
        return Objects.requireNonNull(description.language());
    }

    public String credit() {
        return Objects.requireNonNullElse(description.get(Field.CREDIT), String.valueOf(description.institution()));
    }

    public DigitalFile file(String name) {
        return files.stream()
                .filter(file -> file.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The HTML that shows the viewer on another site. */
    public String frame(String site, int width, int height) {
        return "<iframe src=\"" + new PublicAddresses(site, key).of(PublicAddresses.VIEWER) + "\" title=\""
                + StringEscapeUtils.escapeXml10(title()) + "\" width=\"" + width + "\" height=\"" + height
                + "\" allow=\"fullscreen\" loading=\"lazy\" frameborder=\"0\"></iframe>";
    }
}

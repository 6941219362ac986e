package vantage.app.publication.web;

import static vantage.app.publication.Derivatives.MODEL;
import static vantage.app.publication.Derivatives.OBJ;
import static vantage.app.publication.Derivatives.PICTURE;
import static vantage.app.publication.Derivatives.PICTURE_PIXELS;
import static vantage.app.publication.Derivatives.STL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;
import org.springframework.web.util.HtmlUtils;
import vantage.app.publication.Exhibit;
import vantage.app.publication.Format;
import vantage.app.publication.PublicAddresses;
import vantage.ontology.account.Field;

/** A manifest of IIIF Presentation 3.0. That version has no scenes, so the model is painted on a canvas. */
record Manifest(Exhibit exhibit, PublicAddresses addresses) {
    static final String CONTEXT = "http://iiif.io/api/presentation/3/context.json";

    private static final String NO_LANGUAGE = "none";

    Map<String, Object> json() {
        Map<String, Object> manifest = new LinkedHashMap<>();
        manifest.put("@context", CONTEXT);
        manifest.putAll(node(id(), "Manifest", "label", title()));
        if (!texts(Field.DESCRIPTION).isEmpty()) {
            manifest.put("summary", asText(texts(Field.DESCRIPTION)));
        }
        manifest.put(
                "metadata",
                Exhibit.FACTS.stream()
                        .filter(field -> !texts(field).isEmpty())
                        .map(field -> pair(
                                field == Field.ID ? "Accession number" : StringUtils.capitalize(field.spelling()),
                                texts(field)))
                        .toList());
        manifest.put("rights", Objects.requireNonNull(exhibit.description().rights()));
        manifest.put("requiredStatement", pair("Credit", Map.of(NO_LANGUAGE, List.of(exhibit.credit()))));
        manifest.put("homepage", List.of(node(addresses.page(), "Text", "label", title(), "format", "text/html")));
        manifest.put(
                "thumbnail",
                List.of(node(
                        addresses.of(PICTURE),
                        "Image",
                        "format",
                        "image/jpeg",
                        "width",
                        PICTURE_PIXELS,
                        "height",
                        PICTURE_PIXELS)));
        if (exhibit.surface().hasScale()) {
            manifest.put(
                    "rendering", List.of(download(OBJ, "OBJ, in millimetres"), download(STL, "STL, in millimetres")));
        }
        manifest.put(
                "seeAlso",
                Stream.of(Format.EDM, Format.CARARE, Format.PARADATA)
                        .map(format -> node(addresses.of(format.fileName()), "Dataset", "format", format.mediaType()))
                        .toList());
        manifest.put("items", List.of(canvas()));
        return manifest;
    }

    /** A canvas must have a size, which a model ignores. */
    private Map<String, Object> canvas() {
        String canvas = id() + "/canvas";
        var model =
                node(addresses.of(MODEL), "Model", "format", exhibit.file(MODEL).mediaType());
        var painting =
                node(canvas + "/page/model", "Annotation", "motivation", "painting", "body", model, "target", canvas);
        var page = node(canvas + "/page", "AnnotationPage", "items", List.of(painting));
        return node(canvas, "Canvas", "width", PICTURE_PIXELS, "height", PICTURE_PIXELS, "items", List.of(page));
    }

    private Map<String, Object> download(String name, String label) {
        return node(
                addresses.of(name),
                "Dataset",
                "label",
                english(label),
                "format",
                exhibit.file(name).mediaType());
    }

    private String id() {
        return addresses.of(PublicAddresses.MANIFEST);
    }

    private Map<String, List<String>> title() {
        return texts(exhibit.description().title() == null ? Field.ID : Field.TITLE);
    }

    private Map<String, List<String>> texts(Field field) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        String own = exhibit.description().get(field);
        if (own != null) {
            texts.put(Field.TRANSLATABLE.contains(field) ? exhibit.language() : NO_LANGUAGE, List.of(own));
        }
        exhibit.description().translations().forEach((language, translated) -> {
            if (translated.get(field) != null) {
                texts.put(language, List.of(translated.get(field)));
            }
        });
        return texts;
    }

    private static Map<String, Object> pair(String label, Map<String, List<String>> value) {
        Map<String, Object> pair = new LinkedHashMap<>();
        pair.put("label", english(label));
        pair.put("value", asText(value));
        return pair;
    }

    /** Viewers take summaries and values for HTML, so those that could pass for it are given as escaped HTML. */
    private static Map<String, List<String>> asText(Map<String, List<String>> texts) {
        Map<String, List<String>> safe = new LinkedHashMap<>(texts);
        safe.replaceAll((language, values) -> values.stream()
                .map(text -> text.contains("<") ? "<span>" + HtmlUtils.htmlEscape(text, "UTF-8") + "</span>" : text)
                .toList());
        return safe;
    }

    private static Map<String, List<String>> english(String text) {
        return Map.of("en", List.of(text));
    }

    /** {@code more} are names and values in turn. */
    private static Map<String, Object> node(String id, String type, Object... more) {
        Map<String, Object> node = new LinkedHashMap<>();
        node.put("id", id);
        node.put("type", type);
        for (int at = 0; at < more.length; at += 2) {
            node.put(more[at].toString(), more[at + 1]);
        }
        return node;
    }
}

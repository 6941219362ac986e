package vantage.ontology.edm;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Resource;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Field;
import vantage.ontology.edm.Tiers.Advice;
import vantage.ontology.terms.Rights;

/** The content tier, by Europeana's guide for 3D, which asks more than its software of December 2025 does. */
final class ContentTier {
    private static final String MODEL_TYPE = "http://data.europeana.eu/vocabulary/modelType/";

    /** The formats that Europeana detects. PLY, E57 and ZIP are not among them. */
    private static final Pattern MODEL = Pattern.compile("(?i)^model/(?!.*ply|e57)|^application/vnd\\.las"
            + "|\\.(glb|gltf|obj|stl|dae|igs|iges|stp|step|wrl|x3d|x3dv|usda|usdz|dxf|las|laz)([?#]|$)");

    private static final Pattern PICTURE =
            Pattern.compile("(?i)^image/(?!vnd\\.dxf)|^application/pdf|\\.(jpe?g|png|gif|tiff?|webp|pdf)([?#]|$)");

    private final Resource object;
    private final Resource aggregation;
    private final List<Resource> media;
    private final List<Advice> advice;
    private int tier = 4;

    ContentTier(Resource object, Resource aggregation, List<Advice> advice) {
        this.object = object;
        this.aggregation = aggregation;
        this.media = Edm.links(aggregation, "edm:isShownBy", "edm:hasView").toList();
        this.advice = advice;
    }

    int predict() {
        if (Edm.values(object, "edm:type").anyMatch(type -> Edm.text(type).equals("3D"))) {
            rateModel();
        } else {
            rateOtherMedium();
        }
        return tier;
    }

    private void rateModel() {
        List<Resource> all = Edm.all(object.getModel(), "edm:WebResource");
        List<Resource> files = Stream.concat(media.stream(), all.stream())
                .filter(resource -> !isViewer(resource) && looksLike(MODEL, resource))
                .toList();
        List<Resource> typed =
                files.stream().filter(file -> !modelType(file).isEmpty()).toList();

        need(
                1,
                media.isEmpty() || !media.stream().allMatch(each -> !isViewer(each) && looksLike(PICTURE, each)),
                null,
                "link to the model or its viewer, where the record now has only a picture or a PDF (edm:isShownBy)");
        need(1, Edm.has(aggregation, "edm:isShownAt"), null, "link to a page that shows the model (edm:isShownAt)");
        need(1, Edm.has(aggregation, "edm:object"), null, "link to a picture of the model (edm:object)");
        need(
                2,
                media.stream().anyMatch(ContentTier::isViewer),
                Field.OEMBED,
                "link to a viewer that can be embedded by oEmbed (edm:isShownBy, with svcs:has_service)");
        need(
                2,
                all.stream().anyMatch(resource -> Edm.has(resource, "edm:intendedUsage")),
                Field.PURPOSE,
                "say what the model was made for (edm:intendedUsage)");
        need(3, !files.isEmpty(), null, "link to the model's file, in a format such as GLB (edm:hasView)");
        need(3, !typed.isEmpty(), null, "say what kind of model the file holds, such as a mesh (its dc:type)");
        need(
                3,
                typed.isEmpty() || typed.stream().anyMatch(ContentTier::isCounted),
                null,
                "give the model's counts (edm:polygonCount and edm:vertexCount, or edm:pointCount)");
        needRights(files.isEmpty() ? media : files);
    }

    private void rateOtherMedium() {
        need(1, Edm.has(aggregation, "edm:isShownAt", "edm:isShownBy"), null, "link to the item (edm:isShownAt)");
        need(2, !media.isEmpty(), null, "link to the file itself (edm:isShownBy)");
        needRights(media);
        advice.add(new Advice(
                null,
                "This is no 3D record. Its content tier also depends on the size and format of its files, which only"
                        + " Europeana measures, so it may be lower than this."));
    }

    /** A resource's own rights override the aggregation's, and the best resource counts. */
    private void needRights(List<Resource> resources) {
        int highest = resources.stream()
                .mapToInt(resource -> highestTier(Edm.has(resource, "edm:rights") ? resource : aggregation))
                .max()
                .orElse(highestTier(aggregation));
        need(3, highest >= 3, Field.RIGHTS, "choose rights that allow some reuse, such as CC BY-NC (edm:rights)");
        need(
                4,
                highest >= 4,
                Field.RIGHTS,
                "choose open rights: the Public Domain Mark, CC0, CC BY or CC BY-SA (edm:rights)");
    }

    private void need(int forTier, boolean met, @Nullable Field field, String action) {
        if (!met) {
            tier = Math.min(tier, forTier - 1);
            advice.add(new Advice(field, "For content tier " + forTier + ", " + action + "."));
        }
    }

    private static int highestTier(Resource holder) {
        return Edm.links(holder, "edm:rights")
                .flatMap(rights -> Stream.concat(Stream.of(rights), Edm.links(rights, "odrl:inheritFrom")))
                .flatMap(rights -> Rights.of(rights.toString()).stream())
                .mapToInt(rights -> rights.reuse().highestTier())
                .min()
                .orElse(Rights.Reuse.CLOSED.highestTier());
    }

    private static boolean isViewer(Resource resource) {
        return Edm.links(resource, "svcs:has_service")
                .flatMap(service -> Edm.links(service, "dcterms:conformsTo"))
                .anyMatch(standard -> standard.hasURI("https://oembed.com/"));
    }

    private static boolean looksLike(Pattern kind, Resource resource) {
        return Stream.concat(Stream.of(resource), Edm.values(resource, "dc:format"))
                .anyMatch(clue -> kind.matcher(Edm.text(clue)).find());
    }

    private static String modelType(Resource file) {
        return Edm.links(file, "dc:type")
                .map(Resource::toString)
                .filter(type -> type.startsWith(MODEL_TYPE))
                .map(type -> type.substring(MODEL_TYPE.length()))
                .findFirst()
                .orElse("");
    }

    private static boolean isCounted(Resource file) {
        return switch (modelType(file)) {
            case "3DPointCloud" -> Edm.has(file, "edm:pointCount");
            case "3DGaussianSplatting" -> true; // the XML schema has no field for their count
            default -> Edm.has(file, "edm:polygonCount") && Edm.has(file, "edm:vertexCount");
        };
    }
}

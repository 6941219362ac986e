package vantage.sensor.read;

import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.Buffers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import vantage.engine.image.Srgb;
import vantage.engine.texture.Material.Wrap;
import vantage.sensor.read.GltfFile.Entry;
import vantage.sensor.read.Materials.Look;

/** Reads the base colour and the normal map of each material that a glTF file uses. */
final class GltfMaterials {
    private final GltfFile file;
    private final Contents contents;
    private final Pictures pictures;
    private final Map<Integer, Mapping> described = new HashMap<>();

    /**
     * How a material's images lie on a mesh.
     *
     * @param attribute the name of the set of texture coordinates
     */
    record Mapping(int material, String attribute, double uu, double uv, double vu, double vv, double u0, double v0) {
        /** Writes a corner's place in the images. */
        void place(double u, double v, double[] uvs, int corner) {
            uvs[2 * corner] = uu * u + uv * v + u0;
            uvs[2 * corner + 1] = vu * u + vv * v + v0;
        }
    }

    GltfMaterials(GltfFile file, Contents contents) {
        this.file = file;
        this.contents = contents;
        pictures = new Pictures(contents);
        contents.materials().ignoreProfiles(); // as the standard requires
    }

    Mapping of(JsonNode number) throws IOException {
        Entry material = file.entry("materials", number);
        Mapping mapping = described.get(material.number());
        if (mapping == null) {
            mapping = describe(material);
            described.put(material.number(), mapping);
        }
        return mapping;
    }

    private Mapping describe(Entry material) throws IOException {
        JsonNode older = material.get("extensions").path("KHR_materials_pbrSpecularGlossiness");
        JsonNode shading = older.isObject() ? older : material.get("pbrMetallicRoughness");
        JsonNode factor = shading.path(older.isObject() ? "diffuseFactor" : "baseColorFactor");
        JsonNode colour = shading.path(older.isObject() ? "diffuseTexture" : "baseColorTexture");
        JsonNode relief = material.get("normalTexture");
        JsonNode leading = colour.isObject() ? colour : relief;
        Mapping mapping = mapping(material.number(), leading);
        boolean reliefLiesAlike = mapping.equals(mapping(material.number(), relief));
        JsonNode sampler = leading.isObject()
                ? file.root()
                        .get("samplers")
                        .path(texture(leading).get("sampler").asInt(-1))
                : leading;
        int tint = Srgb.colour(
                factor.path(0).asDouble(1),
                factor.path(1).asDouble(1),
                factor.path(2).asDouble(1));
        var look = new Look(
                tint,
                picture(colour),
                reliefLiesAlike ? picture(relief) : null,
                wrap(sampler.path("wrapS")),
                wrap(sampler.path("wrapT")));
        contents.materials().describe(material.number(), look);
        return mapping;
    }

    /** KHR_texture_transform scales, turns and shifts the coordinates, in that order. */
    private static Mapping mapping(int material, JsonNode use) {
        JsonNode move = use.path("extensions").path("KHR_texture_transform");
        double cos = StrictMath.cos(move.path("rotation").asDouble(0));
        double sin = StrictMath.sin(move.path("rotation").asDouble(0));
        double across = move.path("scale").path(0).asDouble(1);
        double down = move.path("scale").path(1).asDouble(1);
        return new Mapping(
                material,
                "TEXCOORD_" + move.path("texCoord").asInt(use.path("texCoord").asInt(0)),
                across * cos,
                down * sin,
                -across * sin,
                down * cos,
                move.path("offset").path(0).asDouble(0),
                move.path("offset").path(1).asDouble(0));
    }

    private static Wrap wrap(JsonNode mode) {
        return switch (mode.asInt(GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_CLAMP_TO_EDGE -> Wrap.CLAMP;
            case GltfConstants.GL_MIRRORED_REPEAT -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }

    private Entry texture(JsonNode use) {
        return file.entry("textures", use.path("index"));
    }

    private @Nullable Picture picture(JsonNode use) throws IOException {
        if (!use.isObject()) {
            return null;
        }
        Entry texture = texture(use);
        if (!texture.json().has("source")) {
            contents.doubt(texture.where() + " has no JPEG or PNG image, so the model lacks that texture."
                    + " Export the model with such textures.");
            return null;
        }
        Entry image = file.entry("images", texture.get("source"));
        ByteBuffer held = image.json().has("uri")
                ? GltfFile.inline(image)
                : file.bytesOf(file.entry("bufferViews", image.get("bufferView")));
        return held == null
                ? pictures.referredTo(GltfFile.unescaped(image.get("uri").asString("")), file.source(), image.where())
                : pictures.holding(image.where(), () -> Buffers.createByteBufferInputStream(held.slice()));
    }
}

package vantage.sensor.write;

import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;
import vantage.sensor.read.ScanFile;

/**
 * Writes a model as binary glTF 2.0: in metres, y up, with the centre of its box at zero. The vertex attribute
 * {@code _FILLED} is 1 where no scan measured the surface, and otherwise 0.
 */
public final class GlbWriter {
    /** Stands up a model whose z is up. */
    public static final Pose Y_UP_FROM_Z_UP = new Pose(Vec3.X, Vec3.Z, new Vec3(0, -1, 0), Vec3.ZERO);

    /** Scans do not measure gloss. Fired clay and stone are about this matt. */
    private static final float ROUGHNESS = 0.8f;

    private GlbWriter() {}

    /**
     * Only the rotation of {@code yUpFromModel} matters, since the model is centred afterwards.
     *
     * @param scale metres in one of the model's units. If null, the model's diagonal is made 1, since glTF has only
     *     metres, and the asset's extras say {@code "units": "unscaled"}
     */
    public static void write(TexturedMesh model, @Nullable Double scale, Pose yUpFromModel, OutputStream out)
            throws IOException {
        double metresPerUnit = metresPerUnit(model.mesh(), scale);
        if (model.mesh().triangleCount() == 0 || !Double.isFinite(metresPerUnit) || metresPerUnit <= 0) {
            throw new IllegalArgumentException("a model needs triangles and a positive scale, got " + metresPerUnit);
        }
        GlTF document = sceneOfOneMesh();
        if (scale == null) {
            document.getAsset().setExtras(Map.of("units", ScanFile.UNSCALED));
        }
        var data = new GlbData(document);
        var mesh = new de.javagl.jgltf.impl.v2.Mesh();
        mesh.addPrimitives(primitive(model, metresPerUnit, yUpFromModel, data));
        document.addMeshes(mesh);
        document.addSamplers(sampler());
        document.addMaterials(material(data.addTexture(model.colour()), data.addTexture(model.normalMap())));
        new GltfAssetWriterV2().writeBinary(data.finish(), out);
    }

    /** Takes a point of the file that these arguments give back to the model. It scales, as a true pose does not. */
    public static Pose modelFromFile(Mesh mesh, @Nullable Double scale, Pose yUpFromModel) {
        Vec3 centre = mesh.vertices().moved(yUpFromModel).bounds().centre();
        double size = 1 / metresPerUnit(mesh, scale);
        return yUpFromModel
                .inverse()
                .times(new Pose(Vec3.X.times(size), Vec3.Y.times(size), Vec3.Z.times(size), centre));
    }

    private static double metresPerUnit(Mesh mesh, @Nullable Double scale) {
        return scale == null ? 1 / mesh.vertices().bounds().diagonal() : scale;
    }

    private static MeshPrimitive primitive(TexturedMesh model, double metresPerUnit, Pose yUpFromModel, GlbData data) {
        PointCloud upright = model.mesh().vertices().moved(yUpFromModel);
        Vec3 centre = upright.bounds().centre();
        int count = upright.size();
        float[] positions = new float[3 * count];
        float[] normals = new float[3 * count];
        float[] tangents = new float[4 * count];
        float[] uvs = new float[2 * count];
        float[] filled = new float[count];
        for (int vertex = 0; vertex < count; vertex++) {
            Vec3 normal = unitOr(upright.normal(vertex), Vec3.Y);
            Vec3 tangent = unitOr(yUpFromModel.rotate(model.uvs().tangent(vertex)), normal.perpendicular());
            put(upright.position(vertex).minus(centre).times(metresPerUnit), positions, 3 * vertex);
            put(normal, normals, 3 * vertex);
            put(tangent, tangents, 4 * vertex);
            tangents[4 * vertex + 3] = UvMap.HANDEDNESS;
            uvs[2 * vertex] = model.uvs().u(vertex);
            uvs[2 * vertex + 1] = model.uvs().v(vertex);
            filled[vertex] = model.mesh().isFilled(vertex) ? 1 : 0;
        }
        var primitive = new MeshPrimitive();
        primitive.addAttributes("POSITION", data.addAttribute(ElementType.VEC3, positions));
        primitive.addAttributes("NORMAL", data.addAttribute(ElementType.VEC3, normals));
        primitive.addAttributes("TANGENT", data.addAttribute(ElementType.VEC4, tangents));
        primitive.addAttributes("TEXCOORD_0", data.addAttribute(ElementType.VEC2, uvs));
        primitive.addAttributes("_FILLED", data.addAttribute(ElementType.SCALAR, filled));
        primitive.setIndices(data.addIndices(model.mesh()));
        primitive.setMaterial(0);
        return primitive;
    }

    private static GlTF sceneOfOneMesh() {
        var asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("Vantage");
        var node = new Node();
        node.setMesh(0);
        var scene = new Scene();
        scene.addNodes(0);
        var document = new GlTF();
        document.setAsset(asset);
        document.addNodes(node);
        document.addScenes(scene);
        document.setScene(0);
        return document;
    }

    /** Clamped, so that a chart at one edge of the atlas takes no colour from the opposite edge. */
    private static Sampler sampler() {
        var sampler = new Sampler();
        sampler.setMagFilter(GltfConstants.GL_LINEAR);
        sampler.setMinFilter(GltfConstants.GL_LINEAR_MIPMAP_LINEAR);
        sampler.setWrapS(GltfConstants.GL_CLAMP_TO_EDGE);
        sampler.setWrapT(GltfConstants.GL_CLAMP_TO_EDGE);
        return sampler;
    }

    private static Material material(int colourTexture, int normalTexture) {
        var colour = new TextureInfo();
        colour.setIndex(colourTexture);
        var surface = new MaterialPbrMetallicRoughness();
        surface.setBaseColorTexture(colour);
        surface.setMetallicFactor(0f);
        surface.setRoughnessFactor(ROUGHNESS);
        var relief = new MaterialNormalTextureInfo();
        relief.setIndex(normalTexture);
        var material = new Material();
        material.setPbrMetallicRoughness(surface);
        material.setNormalTexture(relief);
        material.setDoubleSided(true); // a partial model must not vanish when seen from behind
        return material;
    }

    /** A cloud may hold zero for a direction that is not known, but glTF may not. */
    private static Vec3 unitOr(Vec3 direction, Vec3 otherwise) {
        return direction.length() > 0 ? direction.unit() : otherwise;
    }

    private static void put(Vec3 value, float[] target, int at) {
        target[at] = (float) value.x();
        target[at + 1] = (float) value.y();
        target[at + 2] = (float) value.z();
    }
}

package vantage.sensor.write;

import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;

/** Takes back what {@link GlbWriter} wrote, maps and filled marks included. It is not for files from elsewhere. */
public final class WrittenGlb {
    private WrittenGlb() {}

    /** The model is in metres, with y up. */
    public static TexturedMesh read(InputStream in) throws IOException {
        MeshPrimitiveModel primitive = new GltfModelReader()
                .readWithoutReferences(in)
                .getMeshModels()
                .get(0)
                .getMeshPrimitiveModels()
                .get(0);
        float[] marks = attribute(primitive, "_FILLED", 1);
        boolean[] filled = new boolean[marks.length];
        for (int vertex = 0; vertex < marks.length; vertex++) {
            filled[vertex] = marks[vertex] > 0;
        }
        PointCloud vertices = new PointCloud(Vec3.ZERO, attribute(primitive, "POSITION", 3))
                .withNormals(attribute(primitive, "NORMAL", 3));
        var material = (MaterialModelV2) primitive.getMaterialModel();
        return new TexturedMesh(
                new Mesh(vertices, corners(primitive.getIndices()), filled),
                new UvMap(attribute(primitive, "TEXCOORD_0", 2), attribute(primitive, "TANGENT", 3)),
                image(material.getBaseColorTexture()),
                image(material.getNormalTexture()));
    }

    /** The first {@code width} components of each element. */
    private static float[] attribute(MeshPrimitiveModel primitive, String name, int width) {
        var data = (AccessorFloatData)
                Objects.requireNonNull(primitive.getAttributes().get(name)).getAccessorData();
        float[] values = new float[width * data.getNumElements()];
        for (int at = 0; at < values.length; at++) {
            values[at] = data.get(at / width, at % width);
        }
        return values;
    }

    private static int[] corners(AccessorModel indices) {
        IntStream places = IntStream.range(0, indices.getCount());
        return indices.getAccessorData() instanceof AccessorShortData shorts
                ? places.map(shorts::getInt).toArray()
                : places.map(((AccessorIntData) indices.getAccessorData())::get).toArray();
    }

    private static RgbImage image(TextureModel texture) throws IOException {
        BufferedImage picture = ImageIO.read(new MemoryCacheImageInputStream(
                Buffers.createByteBufferInputStream(texture.getImageModel().getImageData())));
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] &= 0xFFFFFF;
        }
        return new RgbImage(width, picture.getHeight(), pixels);
    }
}

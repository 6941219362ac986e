package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import vantage.engine.math.Vec3;

/** Small files in each format, laid out by hand from its specification. All hold {@link Samples#TRIANGLE}. */
final class Made {
    static final String TEXT_STL = """
            solid a pot
              facet normal 0 0 1
                outer loop
                  vertex 0.5 0 -2
                  vertex 1.5 0.25 0
                  vertex 4 1 3
                endloop
              endfacet
            endsolid a pot
            """;
    static final String OFF = "COFF\n3 1 0\n0.5 0 -2 255 0 0 255\n1.5 0.25 0 0 9 0 255\n4 1 3 0 0 9 255\n3 0 1 2\n";
    static final String PTS = "3\n0.5 0 -2 17 255 0 0\n1.5 0.25 0 200 0 9 0\n4 1 3 31 0 0 9\n";
    static final String PTX = """
            2
            2
            0 0 0
            1 0 0
            0 1 0
            0 0 1
            1 0 0 0
            0 1 0 0
            0 0 1 0
            0 0 0 1
            0.5 0 -2 0.5 255 0 0
            0 0 0 0.5 0 0 0
            1.5 0.25 0 0.5 0 9 0
            4 1 3 0.5 0 0 9
            """;
    private static final String PCD_HEADER =
            "VERSION .7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F F\nWIDTH 3\nHEIGHT 1\nPOINTS 3\nDATA ";
    static final String TEXT_PCD = PCD_HEADER + "ascii\n0.5 0 -2 2.3418052e-38\n1.5 0.25 0 2304\n4 1 3 9\n";

    private Made() {}

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] written(ByteBuffer bytes) {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    /** Its title begins like a text file's. */
    static byte[] binaryStl() {
        ByteBuffer bytes = buffer(134)
                .put("solid binary".getBytes(UTF_8))
                .position(80)
                .putInt(1)
                .position(96);
        Samples.TRIANGLE.forEach(point -> put(point, bytes));
        return bytes.array();
    }

    static byte[] binaryPcd() {
        ByteBuffer bytes = buffer(256).put((PCD_HEADER + "binary\n").getBytes(UTF_8));
        Samples.TRIANGLE.forEach(point -> put(point, bytes).putInt(0xFFFF0000));
        return bytes.array();
    }

    /** Two plain runs, and then the first colour copied twice. */
    static byte[] compressedPcd() {
        ByteBuffer fields = buffer(40);
        Samples.TRIANGLE.forEach(point -> fields.putFloat((float) point.x()));
        Samples.TRIANGLE.forEach(point -> fields.putFloat((float) point.y()));
        Samples.TRIANGLE.forEach(point -> fields.putFloat((float) point.z()));
        fields.putInt(0xFF0000);
        return written(buffer(256)
                .put((PCD_HEADER + "binary_compressed\n").getBytes(UTF_8))
                .putInt(44)
                .putInt(48)
                .put((byte) 31)
                .put(fields.array(), 0, 32)
                .put((byte) 7)
                .put(fields.array(), 32, 8)
                .put(new byte[] {(byte) (6 << 5), 3}));
    }

    /** Version 1.2, in steps of a millimetre from an offset, red, with a key that says metres. */
    static byte[] las(List<Vec3> points, Vec3 offset) {
        int start = 227 + 54 + 16;
        ByteBuffer bytes = buffer(start + 26 * points.size()).put("LASF".getBytes(UTF_8));
        bytes.put(24, (byte) 1)
                .put(25, (byte) 2)
                .putChar(94, (char) 227)
                .putInt(96, start)
                .putInt(100, 1);
        bytes.put(104, (byte) 2).putChar(105, (char) 26).putInt(107, points.size());
        bytes.position(131).putDouble(1e-3).putDouble(1e-3).putDouble(1e-3);
        bytes.putDouble(offset.x()).putDouble(offset.y()).putDouble(offset.z());
        bytes.position(229).put("LASF_Projection".getBytes(UTF_8));
        bytes.position(245).putChar((char) 34_735).putChar((char) 16).position(281);
        "\1\1\0\1\u0c04\0\1\u2329".chars().forEach(code -> bytes.putChar((char) code));
        for (Vec3 point : points) {
            Vec3 steps = point.minus(offset).times(1000);
            bytes.putInt((int) Math.round(steps.x())).putInt((int) Math.round(steps.y()));
            bytes.putInt((int) Math.round(steps.z()))
                    .putLong(0)
                    .putChar((char) 65_535)
                    .putInt(0);
        }
        return bytes.array();
    }

    /** With its buffer inside it; {@code more} is added to the document, and {@code node} to its one node. */
    static String gltf(String node, String more) {
        ByteBuffer points = buffer(60);
        Samples.TRIANGLE.forEach(point -> put(point, points));
        points.putFloat(0.25f)
                .putFloat(0.25f)
                .putFloat(0.75f)
                .putFloat(0.25f)
                .putFloat(0.25f)
                .putFloat(0.75f);
        return """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0 %s}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1} %s}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 60}], %s
                 "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(
                        node,
                        more.contains("materials") ? ", \"material\": 0" : "",
                        more,
                        Base64.getEncoder().encodeToString(points.array()));
    }

    static String texturedGltf(String imageUri) {
        return gltf("", """
                "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                "textures": [{"source": 0}], "images": [{"uri": "%s"}],""".formatted(imageUri));
    }

    static byte[] glb() {
        String json = gltf("", "");
        byte[] padded = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        ByteBuffer bytes =
                buffer(20 + padded.length).put("glTF".getBytes(UTF_8)).putInt(2);
        return bytes.putInt(bytes.capacity())
                .putInt(padded.length)
                .put("JSON".getBytes(UTF_8))
                .put(padded)
                .array();
    }

    /** Four squares of these colours: top left, top right, bottom left, bottom right. */
    static byte[] image(String format, int... colours) {
        var image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 64 * 64; at++) {
            image.setRGB(at % 64, at / 64, colours[(at % 64 / 32 + 2 * (at / 64 / 32)) % colours.length]);
        }
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> members) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var member : new TreeMap<>(members).entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static ByteBuffer put(Vec3 point, ByteBuffer bytes) {
        return bytes.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
    }
}

package vantage.app.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vantage.app.dome.DomeScene;
import vantage.app.dome.Specimen;
import vantage.app.dome.StackScene;
import vantage.engine.image.RgbImage;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.render.Diorama;
import vantage.engine.work.Workers;
import vantage.sensor.photo.ColmapWriter;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;
import vantage.sensor.write.JpegWriter;
import vantage.sensor.write.PlyWriter;

/** Small rendered folders of photographs, as people bring them. */
public final class Shoots {
    public static final Diorama BOULDER = Diorama.boulder(3);
    public static final Specimen COIN = new Specimen(Specimen.Shape.COIN, 5);
    public static final String CAMERA = "Examplar Mark 2";
    public static final String OWNER = "Private Owner";

    private Shoots() {}

    /** Cameras on a third of a ring round the boulder. */
    public static List<Camera> arc(int count, int side) {
        return BOULDER.ring(Lens.pinhole(side, side, 1.5 * side), 3 * count, 0.3)
                .subList(0, count);
    }

    /** Photographs in {@code images}, and the cameras of all but the last in {@code sparse/0}. */
    public static Path solved(Path folder, int count, int side) throws IOException {
        List<Camera> arc = arc(count, side);
        List<PhotoFile> files = new ArrayList<>();
        Map<String, Camera> cameras = new HashMap<>();
        try (var workers = new Workers(1)) {
            for (int stop = 0; stop < count; stop++) {
                String name = "view" + stop + ".jpg";
                Path file = Files.createDirectories(folder.resolve("images")).resolve(name);
                Files.write(file, withExif(BOULDER.picture(arc.get(stop), workers)));
                files.add(PhotoFile.of(Source.of(file, name)));
                cameras.put(name, arc.get(stop));
            }
        }
        for (var text : ColmapWriter.texts(files.subList(0, count - 1), cameras).entrySet()) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("sparse/0")).resolve(text.getKey()), text.getValue());
        }
        return folder;
    }

    public static Path withMesh(Path folder) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("mesh.ply"))) {
            PlyWriter.write(BOULDER.mesh(), out);
        }
        return folder;
    }

    public static Path dome(Path folder) throws IOException {
        new DomeScene(COIN, 64, DomeScene.VELVET, 0.2).writeTo(Files.createDirectories(folder), 12);
        return folder;
    }

    /** Its step, and its pixels, are in widths of the picture. */
    public static StackScene stack(Path folder) throws IOException {
        var scene = new StackScene(new Specimen(Specimen.Shape.BOSS, 5), 96, 10, 0.34);
        scene.writeTo(Files.createDirectories(folder));
        return scene;
    }

    /** A JPEG whose EXIF data names a camera's model and an artist. */
    private static byte[] withExif(RgbImage picture) throws IOException {
        var plain = new ByteArrayOutputStream();
        JpegWriter.write(picture, plain);
        byte[] texts = (CAMERA + '\0' + OWNER + '\0').getBytes(StandardCharsets.US_ASCII);
        int textsAt = 38;
        return ByteBuffer.allocate(plain.size() + 10 + textsAt + texts.length)
                .putInt(0xFFD8FFE1)
                .putShort((short) (8 + textsAt + texts.length))
                .put("Exif\0\0MM\0*\0\0\0\b\0\2".getBytes(StandardCharsets.US_ASCII))
                .putInt(0x01100002)
                .putInt(CAMERA.length() + 1)
                .putInt(textsAt)
                .putInt(0x013B0002)
                .putInt(OWNER.length() + 1)
                .putInt(textsAt + CAMERA.length() + 1)
                .putInt(0)
                .put(texts)
                .put(plain.toByteArray(), 2, plain.size() - 2)
                .array();
    }
}

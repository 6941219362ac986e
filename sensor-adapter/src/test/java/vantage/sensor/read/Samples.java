package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.io.TempDir;
import vantage.engine.math.Vec3;

/** Saves small files under a name that says nothing, as the store does, and reads them. */
abstract class Samples {
    static final List<Vec3> TRIANGLE = List.of(new Vec3(0.5, 0, -2), new Vec3(1.5, 0.25, 0), new Vec3(4, 1, 3));

    static final String TEXT_PLY = """
            ply
            format ascii 1.0
            element vertex 3
            property float x
            property float y
            property float z
            element face 1
            property list uchar int vertex_indices
            end_header
            0.5 0 -2
            1.5 0.25 0
            4 1 3
            3 0 1 2
            """;

    @TempDir
    Path folder;

    /** The triangle, with the face first and beginning with a byte that could pass for a line feed. */
    static byte[] binaryPly(ByteOrder order, String lineEnd) {
        String header = """
                ply
                format binary_%s_endian 1.0
                element face 1
                property uint8 flags
                property list uint16 uint32 vertex_index
                element vertex 3
                property double z
                property list int8 int16 neighbours
                property float32 x
                property float y
                end_header
                """.formatted(order == ByteOrder.BIG_ENDIAN ? "big" : "little");
        ByteBuffer bytes = ByteBuffer.allocate(512).order(order);
        bytes.put(header.replace("\n", lineEnd).getBytes(UTF_8));
        bytes.put((byte) '\n').putShort((short) 3).putInt(0).putInt(1).putInt(2);
        for (Vec3 point : TRIANGLE) {
            bytes.putDouble(point.z()).put((byte) 1).putShort((short) -7);
            bytes.putFloat((float) point.x()).putFloat((float) point.y());
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    ScanFile read(String name, String text) {
        return read(name, text.getBytes(UTF_8));
    }

    ScanFile read(String name, byte[] bytes) {
        try {
            Path stored = Files.write(folder.resolve("stored copy"), bytes);
            try {
                return ScanFiles.read(Source.of(stored, name));
            } finally {
                Files.delete(stored);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    AbstractThrowableAssert<?, ?> refusal(String name, String text) {
        return assertThatThrownBy(() -> read(name, text)).isInstanceOf(BadScanException.class);
    }

    static List<Vec3> positions(ScanFile file) {
        return IntStream.range(0, file.points().size())
                .mapToObj(file.points()::position)
                .toList();
    }

    static int[] corners(ScanFile file) {
        return IntStream.range(0, 3 * file.triangleCount())
                .map(at -> file.mesh().corner(at / 3, at % 3))
                .toArray();
    }
}

package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages small files at random. For a longer run, set the properties {@code fuzz.rounds} and {@code fuzz.seed}. */
class FuzzTest extends Samples {
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\r",
            " ",
            "\t",
            "-",
            ",",
            ";",
            ".",
            "/",
            "\\",
            "\"",
            "#",
            "e",
            "0",
            "-1",
            "nan",
            "2147483648",
            "99999999999999999999",
            "1e999",
            "list ",
            "element vertex 1\n",
            "property int x\n",
            "x y z\n",
            "\uFEFF");

    private static final String MTL = "newmtl m\nKd 1 0 0\nmap_Kd -s 1 1 1 a.png\n";
    private static final String OBJ = """
            mtllib a.mtl
            v 1 2 3 1 0 0
            v 4 5 6 0 1 0
            v 7 8 0 0 0 1
            vn 0 0 1
            vt 0.5 1
            usemtl m
            f 1/1/1 2/1/1 -1/1/1
            """;

    static Stream<Arguments> seeds() {
        return Stream.concat(
                FormatsTest.theTriangle(),
                Stream.of(
                        text("text.ply", TEXT_PLY),
                        arguments("binary.ply", binaryPly(ByteOrder.BIG_ENDIAN, "\r\n")),
                        text("a.obj", OBJ),
                        text("a.mtl", MTL),
                        text("named.xyz", "2\nx;y;z;r;g;b\n1,5;2;3;4;5;6\n\"7\";8;9;10;11;12\n"),
                        text("bare.xyz", "1.5 2 3 0 0 1 9 9 9\n4 5 6 0 1 0 8 8 8\n"),
                        text("textured.gltf", Made.texturedGltf("a.png")),
                        arguments("a.e57", MadeE57.twoPosedScans().content(xml -> xml)),
                        text("a.aln", PoseFilesTest.ALN),
                        text("a.mlp", PoseFilesTest.MLP),
                        text("turntable.log", PoseFilesTest.LOG)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("seeds")
    void anyMutationGivesASoundResultOrARefusal(String name, byte[] seed) throws IOException {
        Files.write(folder.resolve("a.png"), Made.image("png", 0));
        Files.writeString(folder.resolve("a.mtl"), MTL);
        Files.writeString(folder.resolve("a.obj"), OBJ);
        var random = new Random(Long.getLong("fuzz.seed", 1));
        int rounds = Integer.getInteger("fuzz.rounds", 250);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = seed;
            for (int change = random.nextInt(3); change >= 0; change--) {
                bytes = random.nextBoolean() ? mutated(bytes, random) : overwritten(bytes, random);
            }
            // Checksums are made afresh, or no damage would get past them.
            Path file = Files.write(folder.resolve(name), name.endsWith("e57") ? MadeE57.paged(bytes) : bytes);
            try {
                checkSound(name.endsWith("mtl") ? folder.resolve("a.obj") : file);
            } catch (BadScanException e) {
                assertThat(e.getMessage())
                        .containsPattern("^[\\w/]+\\.\\w+")
                        .endsWith(".")
                        .hasSizeLessThan(400);
                refused++;
            }
        }
        assertThat(refused).isBetween(1, rounds - 1);
    }

    private static void checkSound(Path path) {
        String name = path.getFileName().toString();
        if (PoseFiles.isPoseFile(name)) {
            assertThat(PoseFiles.read(Source.of(path, name)))
                    .extracting(entry -> entry.pose().commonFromScan())
                    .allMatch(pose -> pose == null || StoredPoses.isRigid(pose));
            return;
        }
        ScanFile file = ScanFiles.read(path);
        assertThat(file.colouredPoints().bounds().diagonal()).isFinite();
        assertThat(IntStream.of(corners(file))
                        .filter(point -> point < 0 || point >= file.points().size()))
                .isEmpty();
    }

    private static Arguments text(String name, String text) {
        return arguments(name, text.getBytes(UTF_8));
    }

    /** Keeps every offset of a binary file as it was. */
    private static byte[] overwritten(byte[] bytes, Random random) {
        byte[] changed = bytes.clone();
        for (int at = random.nextInt(bytes.length + 1), left = 1 + random.nextInt(2);
                at < bytes.length && left > 0;
                left--) {
            changed[at++] = (byte) List.of(0, 127, 255, '0' + random.nextInt(10), random.nextInt(256))
                    .get(random.nextInt(5))
                    .intValue();
        }
        return changed;
    }

    private static byte[] mutated(byte[] bytes, Random random) {
        int from = random.nextInt(bytes.length + 1);
        int to = Math.min(bytes.length, from + random.nextInt(random.nextInt(10) == 0 ? 200 : 3));
        var changed = new ByteArrayOutputStream();
        changed.write(bytes, 0, from);
        switch (random.nextInt(4)) {
            case 0 -> changed.write(random.nextInt(256));
            case 1 -> changed.write(bytes, from / 2, to - from);
            default ->
                changed.writeBytes(
                        SPLINTERS.get(random.nextInt(SPLINTERS.size())).getBytes(UTF_8));
        }
        changed.write(bytes, to, bytes.length - to);
        return changed.toByteArray();
    }
}

package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Vec3;

/** Files that would exhaust the machine, or reach beyond what was handed over. */
class BadFilesTest extends Samples {
    private static final String OBJ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    static Stream<Arguments> boasts() {
        byte[] las = Made.las(TRIANGLE, Vec3.ZERO);
        return Stream.of(
                arguments("a.ply", text(TEXT_PLY.replace("vertex 3", "vertex 5000000")), "line 9"),
                arguments("a.off", text(Made.OFF.replace("3 1 0", "5000000 1 0")), "line 2"),
                arguments("a.ptx", text(Made.PTX.replace("2\n2\n", "3000\n2000\n")), "line 10"),
                arguments("a.pcd", text(Made.TEXT_PCD.replaceAll("(WIDTH|POINTS) 3", "$1 5000000")), "line 8"),
                arguments("a.stl", changed(Made.binaryStl(), bytes -> bytes.putInt(80, -1)), "byte 84"),
                arguments("a.las", changed(las, bytes -> bytes.putInt(107, 5_000_000)), "byte 297"),
                arguments("a.las", changed(las, bytes -> bytes.putInt(100, Integer.MAX_VALUE)), "byte 227"),
                arguments("a.glb", changed(Made.glb(), bytes -> bytes.putInt(12, 2_000_000_000)), "its header"),
                arguments(
                        "a.gltf",
                        text(Made.gltf("", "").replace("\"count\": 3", "\"count\": 5000000")),
                        "accessors[0]"),
                arguments("a.e57", e57(xml -> xml.replace("recordCount='2'", "recordCount='5000000'")), "byte 80"));
    }

    @ParameterizedTest(name = "{0}, {2}")
    @MethodSource("boasts")
    void aHeaderThatClaimsMoreThanTheFileHoldsIsRefusedInLittleMemory(String name, byte[] bytes, String place) {
        assertRefused(name, bytes, name + ", " + place, "promises");
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertRefused(name, bytes);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2 << 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.obj", "in/../../a.obj", "..\\a.obj", "/a.obj", "C:\\a.obj"})
    void aZipThatEscapesItsFolderIsRefused(String member) {
        assertRefused("a.zip", Made.zip(Map.of(member, text(OBJ))), "a.zip, member", "no place inside");
    }

    @Test
    void aZipThatExplodesIsRefusedWhetherOrNotItAdmitsItsSize() {
        byte[] bomb = Made.zip(Map.of("a.xyz", new byte[20 << 20]));
        int directory = new String(bomb, ISO_8859_1).lastIndexOf("PK\1\2");

        assertRefused("a.zip", bomb, "a.zip, member \"a.xyz\"", "200 times");
        assertRefused("a.zip", changed(bomb, bytes -> bytes.putInt(directory + 24, 1000)), "not what the ZIP says");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "maps/../../x", "/x", "C:/x", "file:x", "https://museum.example.org/x"})
    void aPathOutsideTheUploadIsRefusedInEveryKindOfReference(String path) throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd " + path);

        assertRefused("a.obj", text("mtllib " + path + "\n" + OBJ), "a.obj, line 1", "outside");
        assertRefused("a.obj", text("mtllib a.mtl\n" + OBJ), "a.mtl, line 2", "outside");
        assertRefused("a.ply", text(TEXT_PLY.replace("format", "comment TextureFile " + path + "\nformat")), "outside");
        assertRefused("a.gltf", text(Made.texturedGltf(path)), "images[0]", "outside");
        assertRefused("a.gltf", text(Made.gltf("", "").replaceFirst("data:[^\"]*", path)), "buffers[0]", "outside");
    }

    @Test
    void neitherAnEscapedPathNorALinkLeadsOutOfTheUpload() throws IOException {
        Path beyond = Files.write(folder.resolve("private.png"), Made.image("png", 0));
        folder = Files.createDirectory(folder.resolve("upload"));
        Files.createSymbolicLink(folder.resolve("pot.png"), beyond);

        assertRefused("a.gltf", text(Made.texturedGltf("%2e%2e%2fprivate.png")), "outside");
        assertRefused("a.gltf", text(Made.texturedGltf("pot.png")), "link to a file outside");
    }

    @Test
    void aStoredFileCannotReachThoseThatAreStoredBesideIt() throws IOException {
        Files.write(folder.resolve("theirs"), Made.image("png", 0));
        Path stored = Files.writeString(folder.resolve("ours"), Made.texturedGltf("theirs"));

        assertThat(ScanFiles.read(stored, "pot.gltf").hasTexture()).isFalse();
    }

    @Test
    void xmlResolvesNoEntity() throws IOException {
        Path number = Files.writeString(folder.resolve("number.txt"), "10");
        String external = "<!DOCTYPE e57Root [<!ENTITY z SYSTEM '" + number.toUri() + "'>]>";

        assertRefused("a.e57", e57(xml -> external + xml.replace(">10<", ">&z;<")), "its XML, line 3", "entity");
        assertRefused("a.e57", e57(xml -> "<!DOCTYPE e57Root [\1]>" + xml), "its XML", "damaged");
    }

    @Test
    void aFlippedBitOfAnE57IsNoticed() {
        assertRefused("a.e57", changed(e57(xml -> xml), bytes -> bytes.put(100, (byte) 1)), "checksum");
    }

    @Test
    void aNodeWithinItselfAndACompressedMeshAreRefused() {
        assertRefused("a.gltf", text(Made.gltf(", \"children\": [0]", "")), "nodes[0]", "within itself");
        String draco = Made.gltf("", "\"extensionsRequired\": [\"KHR_draco_mesh_compression\"],");
        assertRefused("a.gltf", text(draco), "KHR_draco_mesh_compression", "without compression");
    }

    @Test
    void anImageThatIsVastOrCutOffIsRefused() throws IOException {
        Files.write(folder.resolve("vast.png"), changed(Made.image("png", 0), bytes -> bytes.put(17, (byte) 9)));
        byte[] jpeg = Made.image("jpg", 0xFF0000, 0x00FF00, 0x0000FF);
        Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(jpeg, jpeg.length - 40));

        assertRefused("a.gltf", text(Made.texturedGltf("vast.png")), "vast.png", "claims to be");
        assertThatThrownBy(read("a.gltf", Made.texturedGltf("cut.jpg"))::colouredPoints)
                .hasMessageContainingAll("cut.jpg", "ends too soon");
    }

    private void assertRefused(String name, byte[] bytes, String... words) {
        assertThatThrownBy(() -> read(name, bytes))
                .isInstanceOf(BadScanException.class)
                .satisfies(refusal ->
                        assertThat(words).allSatisfy(word -> assertThat(refusal).hasMessageContaining(word)));
    }

    private static byte[] text(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] e57(UnaryOperator<String> change) {
        return MadeE57.paged(MadeE57.twoPosedScans().content(change));
    }

    private static byte[] changed(byte[] bytes, Consumer<ByteBuffer> change) {
        ByteBuffer copy = ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
        change.accept(copy);
        return copy.array();
    }
}

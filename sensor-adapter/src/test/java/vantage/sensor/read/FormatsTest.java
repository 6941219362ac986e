package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/** What each format can say, and the faults that users of other programs report. */
class FormatsTest extends Samples {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final String MAPPED_OBJ = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.5\nf 1/1 2/1 3/1\n";

    private final List<String> doubts = new ArrayList<>();

    static Stream<Arguments> theTriangle() {
        return Stream.of(
                arguments("text.stl", Made.TEXT_STL.getBytes(UTF_8), 1, false, null),
                arguments("binary.stl", Made.binaryStl(), 1, false, null),
                arguments("a.off", Made.OFF.getBytes(UTF_8), 1, true, null),
                arguments("a.pts", Made.PTS.getBytes(UTF_8), 0, true, null),
                arguments("a.ptx", Made.PTX.getBytes(UTF_8), 0, true, null),
                arguments("text.pcd", Made.TEXT_PCD.getBytes(UTF_8), 0, true, null),
                arguments("binary.pcd", Made.binaryPcd(), 0, true, null),
                arguments("compressed.pcd", Made.compressedPcd(), 0, true, null),
                arguments("a.las", Made.las(TRIANGLE, Vec3.ZERO), 0, true, "m"),
                arguments("a.gltf", Made.gltf("", "").getBytes(UTF_8), 1, false, "m"),
                arguments("a.glb", Made.glb(), 1, false, "m"),
                arguments(
                        "a.zip",
                        Made.zip(Map.of("in/a.stl", Made.binaryStl(), "._a.stl", new byte[1])),
                        1,
                        false,
                        null));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("theTriangle")
    void eachFormatGivesTheSamePoints(String name, byte[] bytes, int triangles, boolean red, String units) {
        ScanFile file = read(name, bytes);

        assertThat(positions(file)).isEqualTo(TRIANGLE);
        assertThat(corners(file)).isEqualTo(IntStream.range(0, 3 * triangles).toArray());
        assertThat(file.points().hasColours() && file.points().colour(0) == RED).isEqualTo(red);
        assertThat(file.units()).isEqualTo(units);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void lineEndingsOfAHeaderDoNotShiftBinaryPly(String lineEnd) {
        assertThat(positions(read("a.ply", binaryPly(ByteOrder.LITTLE_ENDIAN, lineEnd))))
                .isEqualTo(TRIANGLE);
    }

    @Test
    void decimalCommasAndPaddedColumnsAreRead() {
        Map.of("a.ply", TEXT_PLY, "a.stl", Made.TEXT_STL, "a.off", Made.OFF, "a.pts", Made.PTS, "a.ptx", Made.PTX)
                .forEach((name, text) -> {
                    String german = text.replaceAll("(?<=\\d)\\.(?=[25])", ",").replace(" ", "  ");
                    assertThat(positions(read(name, german))).as(name).isEqualTo(TRIANGLE);
                });
    }

    @Test
    void aCountThatDisagreesWithTheLinesIsRefusedButABlankLastLineIsNot() {
        assertThat(positions(read("a.ply", TEXT_PLY + "\n \n"))).isEqualTo(TRIANGLE);
        refusal("a.ply", TEXT_PLY.replace("vertex 3", "vertex 4")).hasMessageContainingAll("line 13", "4 points");
        refusal("a.pts", Made.PTS.replaceFirst("3", "4")).hasMessageContaining("promises 4");
        refusal("a.pcd", Made.TEXT_PCD.replace(" 3\nH", " 2\nH").replace("S 3", "S 2"))
                .hasMessageContaining("goes on");
        refusal("a.stl", Made.TEXT_STL.replace("endsolid a pot", "")).hasMessageContaining("no end");
    }

    @Test
    void georeferencedPointsDoNotFallIntoStripes() {
        var corner = new Vec3(500_000, 4_500_000, 30);
        List<Vec3> grid = IntStream.range(0, 10_000)
                .mapToObj(k -> corner.plus(new Vec3(k % 100 * 1e-3, k / 100 * 1e-3, 0)))
                .toList();

        List<Vec3> found = positions(read("a.las", Made.las(grid, corner)));

        assertThat(IntStream.range(0, grid.size())).allMatch(k -> found.get(k).distanceTo(grid.get(k)) < 1e-7);
    }

    @Test
    void noScanOfAnE57IsMisplacedOrSkippedEvenWithoutCartesianFields() throws IOException {
        List<ScanFile> scans =
                each("site.e57", MadeE57.paged(MadeE57.twoPosedScans().content(UnaryOperator.identity())));

        assertThat(scans).extracting(ScanFile::name).containsExactly("site.e57#1", "site.e57#2");
        assertAt(scans.get(0), new Vec3(500_000, 4_500_001, 0), new Vec3(500_000, 4_500_002, 3));
        assertAt(scans.get(1), new Vec3(0, 2, 10), new Vec3(0, 0, 13));
        assertThat(scans.get(1).droppedPoints()).isEqualTo(1);
        assertThat(scans).extracting(ScanFile::units).containsOnly("m");
    }

    @Test
    void ptxAndPtsMayHoldSeveralScans() throws IOException {
        String turned = Made.PTX.replace("1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1", "0 1 0 0\n-1 0 0 0\n0 0 1 0\n10 0 0 1");
        List<ScanFile> scans = each("a.ptx", (Made.PTX + turned).getBytes(UTF_8));

        assertThat(positions(scans.get(0))).isEqualTo(TRIANGLE);
        assertAt(scans.get(1), new Vec3(10, 0.5, -2), new Vec3(9.75, 1.5, 0), new Vec3(9, 4, 3));
        assertThat(each("a.pts", (Made.PTS + "0\n" + Made.PTS).getBytes(UTF_8)))
                .extracting(Samples::positions)
                .containsExactly(TRIANGLE, TRIANGLE);
    }

    @Test
    void aNodeOfGltfIsPlacedExactlyAndAMirroredOneStaysRightSideOut() {
        ScanFile file = read("a.gltf", Made.gltf(", \"translation\": [4500000.125, 0, 0], \"scale\": [-1, 1, 2]", ""));

        assertAt(file, new Vec3(4_499_999.625, 0, -4), new Vec3(4_499_998.625, 0.25, 0), new Vec3(4_499_996.125, 1, 6));
        assertThat(corners(file)).containsExactly(2, 1, 0);
    }

    @Test
    void textureNamesWithSpacesAndTwoMaterialsOnQuads() throws IOException {
        Files.write(folder.resolve("My Pot.png"), Made.image("png", RED, GREEN, BLUE, 0));
        Files.writeString(folder.resolve("my pot.mtl"), """
                newmtl body paint
                Kd 0 0 0
                map_Kd -s 1 1 1 -bm 0.5 maps\\my pot.png
                newmtl lid
                Kd 1,0 1,0 0,0
                """);
        String obj = """
                mtllib my pot.mtl
                v 0 0 0
                v 1 0 0
                v 1 1 0
                v 0 1 0
                v 0 0 1
                v 1 0 1
                v 1 1 1
                v 0 1 1
                vt 0.25 0.25
                vt 0.75 0.25
                vt 0.75 0.75
                vt 0.25 0.75
                usemtl body paint
                f 1/1 2/2 3/3 4/4
                usemtl lid
                f 5 6 7 8
                """;

        ScanFile file = each("pot.obj", obj.getBytes(UTF_8)).get(0);

        assertThat(colours(file)).containsExactly(BLUE, 0, GREEN, RED, 0xFFFF00, 0xFFFF00, 0xFFFF00, 0xFFFF00);
        assertThat(doubts).isEmpty();
    }

    @Test
    void gltfAndPlyCountTheirImagesFromOppositeEdges() throws IOException {
        Files.write(folder.resolve("a b.png"), Made.image("png", RED, GREEN, BLUE, 0));
        String ply = TEXT_PLY.replace("element vertex", "comment TextureFile a b.png\nelement vertex")
                .replace("end_header", "property list uchar float texcoord\nend_header")
                .replace("3 0 1 2", "3 0 1 2 6 0.25 0.75 0.75 0.75 0.25 0.25");

        assertThat(colours(read("a.gltf", Made.texturedGltf("a%20b.png")))).containsExactly(RED, GREEN, BLUE);
        assertThat(colours(read("a.ply", ply))).containsExactly(RED, GREEN, BLUE);
    }

    @Test
    void aMissingTextureIsNamedAndTheShapeIsStillRead() throws IOException {
        ScanFile file =
                each("a.gltf", Made.texturedGltf("gone.jpg").getBytes(UTF_8)).get(0);

        assertThat(file.hasTexture()).isFalse();
        assertThat(doubts).singleElement().asString().contains("a.gltf, images[0]", "gone.jpg", "missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C:/Users/scan lab/pot.png", "/home/lab/pot.png", "../maps/pot.png", "file:///D:/pot.png"})
    void aTextureNamedByItsPathOnAnotherMachineIsFoundBesideTheModel(String path) throws IOException {
        Files.write(folder.resolve("pot.png"), Made.image("png", RED));
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd " + path.replace("Users/", "Users\\"));

        assertThat(colours(read("a.obj", MAPPED_OBJ))).containsOnly(RED);
    }

    @Test
    void aZippedModelKeepsTheColoursOfItsTexture() {
        byte[] zip = Made.zip(Map.of(
                "a.gltf", Made.texturedGltf("a.png").getBytes(UTF_8), "a.png", Made.image("png", RED, GREEN, BLUE, 0)));

        assertThat(colours(read("a.zip", zip))).containsExactly(RED, GREEN, BLUE);
    }

    @Test
    void scansInDifferentUnitsAreNotJoined() {
        byte[] zip = Made.zip(Map.of("a.glb", Made.glb(), "b.obj", "# units: mm\nv 1 2 3".getBytes(UTF_8)));

        assertThatThrownBy(() -> read("a.zip", zip))
                .hasMessageContaining("a.zip: its scans state different units (m, mm)");
    }

    /** The file holds C86432 in Adobe RGB, which ImageMagick makes 227, 100, 42 in sRGB. */
    @Test
    void aTextureIsConvertedThroughItsProfileUnlessItsFormatSaysSrgb() throws IOException {
        Files.write(folder.resolve("wide.png"), IOUtils.resourceToByteArray("/photo/wide-8.png"));
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd wide.png");

        assertThat(colours(read("a.obj", MAPPED_OBJ))[0] >> 16).isCloseTo(227, within(1));
        assertThat(colours(read("a.gltf", Made.texturedGltf("wide.png")))).containsOnly(0xC86432);
    }

    @Test
    void aSurveyInFeetWithHeightsInMetresIsDoubted() throws IOException {
        byte[] las = Made.las(TRIANGLE, Vec3.ZERO);
        byte[] feet = {4, 12, 0, 0, 1, 0, 42, 35};
        byte[] heightsInMetres = {3, 16, 0, 0, 1, 0, 41, 35};
        ByteBuffer both = ByteBuffer.allocate(las.length + 8).order(ByteOrder.LITTLE_ENDIAN);
        both.put(las, 0, 289).put(feet).put(heightsInMetres).put(las, 297, las.length - 297);
        both.putInt(96, 305).putChar(247, (char) 24);

        assertThat(each("a.las", both.array()).get(0).units()).isNull();
        assertThat(doubts).singleElement().asString().contains("a.las states lengths in ft and in m");
    }

    @Test
    void gaussianSplatsAreNotPassedOffAsAScan() throws IOException {
        String splat = TEXT_PLY.replace("element face 1", "property float f_dc_0\nelement face 0")
                .replace("vertex 3", "vertex 1")
                .replaceFirst("(?s)0\\.5 0 -2.*", "1 2 3 0.4\n");

        each("a.ply", splat.getBytes(UTF_8));

        assertThat(doubts).singleElement().asString().contains("a.ply holds Gaussian splats");
    }

    @Test
    void columnsGiveBackExactlyWhatTheyWereGiven() {
        double[] kinds = {65_535, 0.5, 0.1, -0.0, Double.NaN, -1};
        double[] values = IntStream.range(0, 30_000)
                .mapToDouble(k -> k % 7 == 0 ? kinds[k / 5000] : 3)
                .toArray();
        var column = new Column();
        for (double value : values) {
            column.add(value);
        }
        assertThat(IntStream.range(0, values.length).mapToDouble(column::get).toArray())
                .isEqualTo(values);
    }

    private List<ScanFile> each(String name, byte[] bytes) throws IOException {
        List<ScanFile> scans = new ArrayList<>();
        doubts.addAll(ScanFiles.readEach(Source.of(Files.write(folder.resolve(name), bytes), name), scans::add));
        return scans;
    }

    private static int[] colours(ScanFile file) {
        PointCloud points = file.colouredPoints();
        return IntStream.range(0, points.size()).map(points::colour).toArray();
    }

    private static void assertAt(ScanFile scan, Vec3... expected) {
        assertThat(scan.points().size()).isEqualTo(expected.length);
        for (int point = 0; point < expected.length; point++) {
            assertThat(scan.points().position(point).distanceTo(expected[point]))
                    .isLessThan(1e-6);
        }
    }
}

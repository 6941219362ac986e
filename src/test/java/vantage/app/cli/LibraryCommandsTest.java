package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.library.Potter;
import vantage.app.storage.DataFolder;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Specimen;
import vantage.sensor.write.PlyWriter;

class LibraryCommandsTest {
    @TempDir
    Path folder;

    private record Run(int status, JsonNode answer, String messages) {}

    @Test
    void aFolderIsAddedWithoutItsBadFileAndSearchedFromWhereItWasMoved() throws IOException {
        pyramid("my models/spire/tall.obj", 1, 6);
        pyramid("my models/roof/low.obj", 1, 0.7);
        Files.writeString(folder.resolve("my models/broken.ply"), "not a model");

        Run added = run("first", "library", "add", folder.resolve("my models"), "--type-from-folder");
        assertThat(added.status()).isEqualTo(ExitStatus.LOOK);
        assertThat(added.messages()).contains("broken.ply");
        Files.move(folder.resolve("first"), folder.resolve("second"));
        Run found = run("second", "search", pyramid("query.obj", 25, 150), "--top", 1);

        assertThat(found.status()).isEqualTo(ExitStatus.DONE);
        assertThat(found.answer().get("library")).isEqualTo(added.answer().get("state"));
        JsonNode query = found.answer().at("/queries/0");
        assertThat(query.get("resemblance").asString()).isEqualTo("same-shape");
        assertThat(query.get("type").asString()).isEqualTo("spire");
        assertThat(query.get("matches").size()).isOne();
        assertThat(query.at("/matches/0/name").asString()).isEqualTo("tall");
        assertThat(query.at("/matches/0/pose/2/2").asDouble()).isCloseTo(25, within(0.5));
    }

    @Test
    void theLibraryCanChangeWhileTheDataFolderIsInUse() throws IOException {
        try (DataFolder held = DataFolder.open(folder.resolve("data"), DataFolder.Use.WORK)) {
            String data = Folders.nameOf(held.path());
            run(data, "library", "add", pyramid("a.obj", 1, 1), pyramid("b.obj", 1, 2), "--type", "roof");
            assertThat(run(data, "library", "remove", "a").status()).isEqualTo(ExitStatus.DONE);
            assertThat(run(data, "library", "list").answer().findValuesAsString("name"))
                    .containsExactly("b");
        }
    }

    @Test
    void anEmptyLibraryFindsNothingAlikeAndABadQuerySpoilsNoOther() throws IOException {
        Run found = run("data", "search", folder.resolve("absent.ply"), pyramid("query.obj", 1, 1));
        assertThat(found.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(found.answer().at("/queries/0/error").asString()).contains("no such file");
        assertThat(found.answer().at("/queries/1/resemblance").asString()).isEqualTo("nothing-alike");
    }

    @Test
    void onlyListedMethodsCanBePicked() throws IOException {
        String listed =
                run("data", "library", "methods").answer().at("/methods/0/name").asString();
        Path model = pyramid("a.obj", 1, 1);
        assertThat(run("data", "library", "add", model, "--method", listed).status())
                .isEqualTo(ExitStatus.DONE);
        assertThat(run("data", "search", model, "--method", "guess").messages())
                .contains("no search method named guess");
    }

    @Test
    void eachKindOfFileIsToldAndGoesToItsOwnMethod() throws IOException {
        Path pot = saved("pots/jar.ply", Potter.pot(2));
        pyramid("pots/spire.obj", 1, 6);
        run("data", "library", "add", folder.resolve("pots"));
        var picture = new BufferedImage(100, 200, BufferedImage.TYPE_INT_RGB);
        picture.getGraphics().fillPolygon(new int[] {22, 78, 50}, new int[] {184, 184, 16}, 3);
        ImageIO.write(picture, "png", folder.resolve("drawing.png").toFile());
        Path wires = Files.writeString(
                folder.resolve("wires.obj"),
                "v 1 1 0\nv -1 1 0\nv -1 -1 0\nv 1 -1 0\nv 0 0 6\nl 1 2 3 4 1 5 3\nl 2 5 4\n");
        Path dome = Files.write(
                folder.resolve("dome.xyz"),
                IntStream.range(0, 61 * 61)
                        .mapToObj(k -> new Vec3(k % 61 - 30, Math.floorDiv(k, 61) - 30, 0))
                        .filter(at -> at.length() < 30)
                        .map(at -> at.x() + " " + at.y() + " " + (200 + at.dot(at) / 150))
                        .toList());
        Path scan;
        try (Workers workers = new Workers(1)) {
            scan = saved("scan.ply", new Mesh(new Specimen(Potter.pot(2), 3).scan(workers), new int[0]));
        }

        JsonNode found = run("data", "search", pot, scan, folder.resolve("drawing.png"), wires, "--top", 1)
                .answer();
        Run stated = run("data", "search", scan, wires, "--kind", "sherd");

        assertThat(found.findValuesAsString("kind")).containsExactly("model", "scan", "drawing", "wireframe");
        assertThat(found.findValuesAsString("name")).containsExactly("jar", "jar", "spire", "spire");
        assertThat(found.findValuesAsString("kindDoubt")).hasSize(4).containsOnly("");
        assertThat(run("data", "search", dome)
                        .answer()
                        .at("/queries/0/kindDoubt")
                        .asString())
                .contains("If it is a sherd");
        assertThat(found.at("/queries/2/resemblance").asString()).isEqualTo("unjudged");
        assertThat(stated.answer().at("/queries/0/method").asString()).isEqualTo("sherd-signatures");
        assertThat(stated.messages())
                .contains("wires.obj: this search needs a sherd")
                .doesNotContain("index lacks");
    }

    @Test
    void aMethodIsScoredBesideChanceOnFoldersOfModels() throws IOException {
        for (int k = 0; k < 3; k++) {
            pyramid("all/spire/s" + k + ".obj", 1, 6 + 0.3 * k);
            pyramid("all/roof/r" + k + ".obj", 1, 0.7 + 0.04 * k);
        }
        Path plot = folder.resolve("plot.svg");

        JsonNode answer = run(
                        "data", "library", "evaluate", folder.resolve("all"), "--method", "panorama", "--plot", plot)
                .answer();

        assertThat(answer.get("library").asInt()).isEqualTo(4);
        assertThat(answer.findValuesAsString("method")).containsExactly("panorama", "chance");
        assertThat(answer.at("/results/0/firstTier").asDouble()).isOne();
        assertThat(answer.at("/results/1/firstTier").asDouble()).isCloseTo(0.5, within(0.1));
        assertThat(plot).content().contains("<title>panorama</title>");
    }

    private Path saved(String name, Mesh mesh) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Durable.replace(file, out -> PlyWriter.write(mesh, out));
        return file;
    }

    private Path pyramid(String name, double half, double height) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        String text = "v S S 0\nv -S S 0\nv -S -S 0\nv S -S 0\nv 0 0 H\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";
        return Files.writeString(file, text.replace("S", Double.toString(half)).replace("H", Double.toString(height)));
    }

    private Run run(String data, Object... words) {
        var answers = new ByteArrayOutputStream();
        var messages = new ByteArrayOutputStream();
        var console = new Console(
                new PrintStream(answers, true, StandardCharsets.UTF_8),
                new PrintStream(messages, true, StandardCharsets.UTF_8),
                0);
        String[] arguments = Stream.concat(Stream.of(words), Stream.of("--json", "--data", folder.resolve(data)))
                .map(Object::toString)
                .toArray(String[]::new);
        int status = Vantage.run(console, arguments);
        return new Run(
                status, new JsonMapper().readTree(answers.toByteArray()), messages.toString(StandardCharsets.UTF_8));
    }
}

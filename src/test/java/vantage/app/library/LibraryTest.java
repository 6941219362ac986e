package vantage.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vantage.app.library.Admission.Result.ADDED;
import static vantage.app.library.Admission.Result.REFUSED;
import static vantage.app.library.Admission.Result.REPLACED;
import static vantage.app.library.Admission.Result.RETYPED;
import static vantage.app.library.Admission.Result.UNCHANGED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.files.Folders;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFiles;

class LibraryTest {
    private static final Workers WORKERS = new Workers(2);

    @TempDir
    Path data;

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void addingTheSameAgainChangesNothingButAStatedType() throws IOException {
        assertThat(add(false, offer("café", "spire", 3))).containsExactly(ADDED);
        String state = library().catalogue().state();

        assertThat(add(false, offer("cafe\u0301", "", 3))).containsExactly(UNCHANGED);
        assertThat(library().catalogue().state()).isEqualTo(state);
        assertThat(add(false, offer("café", "obelisk", 3))).containsExactly(RETYPED);
        assertThat(library().catalogue().state()).isNotEqualTo(state);
    }

    @Test
    void aDifferentModelTakesOverANameOnlyWhenToldTo() throws IOException {
        assertThat(add(false, offer("a", "", 1), offer("a", "", 2))).containsExactly(ADDED, REFUSED);
        assertThat(add(false, offer("a", "", 2))).containsExactly(REFUSED);
        assertThat(add(true, offer("a", "", 2), offer("a", "", 3))).containsExactly(REPLACED, REFUSED);
        assertThat(add(false, offer("a", "", 2))).containsExactly(UNCHANGED);
        assertThat(filesOn("models")).hasSize(1);
    }

    @Test
    void theStateForgetsHistoryAndATwinKeepsItsFiles() throws IOException {
        add(false, offer("a", "", 1));
        String state = library().catalogue().state();
        add(false, offer("twin", "", 1), offer("b", "", 3));
        assertThatThrownBy(() -> library().remove(List.of("b", "c"))).hasMessageContaining("no model named c");

        library().remove(List.of("twin", "b"));

        assertThat(library().catalogue().state()).isEqualTo(state);
        assertThat(snapshot().unindexed()).isZero();
        assertThat(filesOn("depth-views-2")).hasSize(1);
    }

    @Test
    void anApprovedModelJoinsWithItsMeasuredSurfaceOnly() throws IOException {
        Mesh whole = pyramid(2);
        var master = new Mesh(whole.vertices(), whole.corners(), new boolean[] {true, false, false, false, false});

        assertThat(library().admit("1887.12/a", "spire", master, WORKERS).result())
                .isEqualTo(ADDED);

        Mesh kept = ScanFiles.read(filesOn("models").get(0)).mesh();
        assertThat(kept.triangleCount()).isEqualTo(2);
        assertThat(kept.vertices().size()).isEqualTo(4);
        for (Method method : Finder.defaults()) {
            assertThat(library().snapshot(method, WORKERS).unindexed()).isZero();
        }
    }

    @Test
    void aDamagedIndexGivesTheSameAnswerAndIsMendedWithWhatAKillLeft() throws IOException {
        add(false, offer("a", "", 1));
        double score = snapshot()
                .index()
                .search(Query.ofModel(pyramid(1.2f), WORKERS), 1, WORKERS)
                .get(0)
                .score();
        Path description = filesOn("depth-views-2").get(0);
        byte[] sound = Files.readAllBytes(description);
        byte[] damaged = sound.clone();
        damaged[100]++;
        Files.write(description, damaged);
        Files.writeString(description.resolveSibling("half.part"), "half");

        assertThat(snapshot().unindexed()).isOne();
        assertThat(snapshot()
                        .index()
                        .search(Query.ofModel(pyramid(1.2f), WORKERS), 1, WORKERS)
                        .get(0)
                        .score())
                .isEqualTo(score);
        add(false);
        assertThat(filesOn("depth-views-2")).containsExactly(description);
        assertThat(description).hasBinaryContent(sound);
    }

    @Test
    void aCatalogueThatIsCutShortNewerOrLostIsRefusedAndNoModelIsSweptAway() throws IOException {
        add(false, offer("a", "", 1));
        Path file = data.resolve("library/catalogue.json");
        String text = Files.readString(file);

        Files.writeString(file, text.substring(0, text.length() / 2));
        assertThatThrownBy(() -> add(false)).hasMessageContaining("damaged");
        Files.writeString(file, text.replaceFirst("1", "2"));
        assertThatThrownBy(() -> add(false)).hasMessageContaining("newer Vantage");
        Files.delete(file);
        assertThatThrownBy(() -> add(false)).hasMessageContaining("missing");
        assertThat(filesOn("models")).hasSize(1);
    }

    @Test
    void awkwardShapesAreIndexedForEveryDefaultMethod() throws IOException {
        var shard = new Mesh(new PointCloud(Vec3.ZERO, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}), new int[] {0, 1, 2});
        List<Offer> awkward =
                List.of(new Offer("shard", "", "shard", () -> shard), offer("tile", "", 0), offer("needle", "", 1e4f));

        assertThat(library().add(awkward, Finder.defaults(), false, WORKERS, share -> {}))
                .extracting(Admission::result)
                .containsOnly(ADDED);
        for (Offer offer : awkward) {
            assertThat(snapshot().index().search(Query.ofModel(offer.mesh().get(), WORKERS), 3, WORKERS))
                    .allMatch(match -> match.score() >= 0 && match.score() <= 1);
        }
    }

    @Test
    void aLessonIsLearntAgainAsTheLibraryGrowsAndForgetsItsHistory() throws IOException {
        List<Method> learner = List.of(Methods.named("eigenshapes").orElseThrow());
        library().add(List.of(offer("a", "", 1), offer("b", "", 3)), learner, false, WORKERS, share -> {});
        List<Path> taught = lessons();
        byte[] lesson = Files.readAllBytes(taught.get(0).resolve("lesson"));

        library().add(List.of(offer("c", "", 2)), learner, false, WORKERS, share -> {});
        assertThat(lessons()).hasSize(1).isNotEqualTo(taught);
        assertThat(library().snapshot(learner.get(0), WORKERS).unindexed()).isZero();

        library().remove(List.of("c"));
        assertThat(library().snapshot(learner.get(0), WORKERS).unindexed()).isEqualTo(2);
        library().add(List.of(), learner, false, WORKERS, share -> {});
        assertThat(taught.get(0).resolve("lesson")).hasBinaryContent(lesson);
    }

    private List<Path> lessons() throws IOException {
        return filesOn("").stream()
                .filter(shelf -> Folders.nameOf(shelf).contains("taught"))
                .toList();
    }

    private Library library() {
        return new Library(data);
    }

    private Snapshot snapshot() throws IOException {
        return library().snapshot(Methods.standard(), WORKERS);
    }

    private List<Admission.Result> add(boolean replace, Offer... offers) throws IOException {
        return library().add(List.of(offers), List.of(Methods.standard()), replace, WORKERS, share -> {}).stream()
                .map(Admission::result)
                .toList();
    }

    private List<Path> filesOn(String shelf) throws IOException {
        return Folders.visibleEntries(data.resolve("library").resolve(shelf));
    }

    private static Offer offer(String name, String type, float height) {
        return new Offer(name, type, name + ".ply", () -> pyramid(height));
    }

    static Mesh pyramid(float height) {
        return new Mesh(
                new PointCloud(Vec3.ZERO, new float[] {1, 1, 0, -1, 1, 0, -1, -1, 0, 1, -1, 0, 0, 0, height}),
                new int[] {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4});
    }
}

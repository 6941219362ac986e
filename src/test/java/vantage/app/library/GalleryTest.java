package vantage.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vantage.app.custody.Storeroom.MARKUP;
import static vantage.app.library.LibraryTest.pyramid;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.BadInputException;
import vantage.app.custody.Storeroom;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.engine.work.Workers;
import vantage.sensor.write.PlyWriter;

class GalleryTest {
    private static final RunningService SERVICE = RunningService.shared();
    private static final Library LIBRARY = new Library(SERVICE.folder());
    private static final Map<String, Float> HEIGHTS = Map.of("GA.1/a", 4f, "GA spire", 4.1f, "GA " + MARKUP, 0.4f);

    private final Visitor visitor = SERVICE.as(Role.REGISTRAR);

    @BeforeAll
    static void stock() throws IOException {
        Storeroom.plan(
                "Gallery", Storeroom.pot("GA.1/a", "Obelisk cap", ""), Storeroom.pot("GA.2", "Not yet scanned", ""));
        try (Workers workers = new Workers(1)) {
            for (Map.Entry<String, Float> model : HEIGHTS.entrySet()) {
                LIBRARY.admit(
                        model.getKey(),
                        model.getValue() > 1 ? "steeple" : "hip roof",
                        pyramid(model.getValue()),
                        workers);
            }
        }
    }

    @AfterAll
    static void clear() throws IOException {
        LIBRARY.remove(List.copyOf(HEIGHTS.keySet()));
    }

    @Test
    void theGalleryIsSearchedByTitleAndTypeAndEachModelHasAPicture() throws IOException {
        assertThat(names("q=obelisk")).containsExactly("GA.1/a");
        assertThat(names("type=steeple&size=1&page=2")).containsExactly("GA.1/a");

        Element tile =
                Storeroom.withMarkupAsText(visitor.get("/library?q=hip+roof")).selectFirst(".tile");
        Storeroom.withMarkupAsText(visitor.get(tile.attr("href")));
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(
                visitor.get(tile.select("img").attr("src")).ok().bytes()));

        assertThat(picture.getRGB(160, 170) & 0xFF).as("clay in the middle").isLessThan(180);
        assertThat(picture.getRGB(2, 2) & 0xFF).as("pale ground in the corner").isGreaterThan(220);
        assertThat(visitor.get("/library/pictures?name=absent").status()).isEqualTo(404);
    }

    @Test
    void anObjectFindsItsLikeButNotItselfAndTheAnswerIsKept() {
        String page = "/objects/GA.1~2Fa/similar";
        assertThat(visitor.get(page).html().select("[hx-post]").attr("hx-post")).isEqualTo(page);

        JsonNode outcome = ended(visitor.json("POST", "/api" + page, ""));

        assertThat(outcome.findValuesAsString("name")).startsWith("GA spire").doesNotContain("GA.1/a");
        assertThat(outcome.at("/verdict/type").asString()).isEqualTo("steeple");
        assertThat(visitor.get(page).html().selectFirst(".tile").text()).contains("GA spire", "Same shape");
        assertThat(visitor.get("/objects/GA.2/similar").html().select(".empty").text())
                .contains("no model yet");
        assertThat(visitor.json("POST", "/api/objects/GA.2/similar", "").problem())
                .contains("no model yet");
    }

    @Test
    void anUploadIsSearchedWithAndNotKept() throws IOException {
        var file = new ByteArrayOutputStream();
        PlyWriter.write(pyramid(0.4f), file);

        JsonNode outcome = ended(visitor.upload("/api/library/searches", "roof.ply", file.toByteArray()));
        JsonNode refused =
                ended(visitor.upload("/api/library/searches", "notes.ply", "words".getBytes(StandardCharsets.UTF_8)));

        assertThat(outcome.at("/matches/0/model/type").asString()).isEqualTo("hip roof");
        Storeroom.withMarkupAsText(
                visitor.get("/library/searches/" + outcome.path("id").asString()));
        assertThat(visitor.get("/library/searches/" + refused.path("id").asString())
                        .html()
                        .select("[role=alert]")
                        .text())
                .startsWith("notes.ply");
        assertThat(SERVICE.folder().resolve("queries")).isEmptyDirectory();
    }

    @Test
    void aFullQueueRefusesAtOnce() {
        var gate = new CompletableFuture<Boolean>();
        try (Lane lane = new Lane(1)) {
            lane.begin(gate::join);
            lane.begin(gate::join);
            assertThatThrownBy(() -> lane.await(() -> {}))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("busy");
        } finally {
            gate.complete(true);
        }
    }

    private JsonNode ended(Reply begun) {
        String path = "/api/library/searches/" + begun.ok().json().path("id").asString();
        RunningService.await(
                "the search has ended",
                () -> !visitor.get(path).json().path("waiting").asBoolean());
        return visitor.get(path).json();
    }

    private List<String> names(String query) {
        return visitor.get("/api/library?" + query).json().findValuesAsString("name");
    }
}

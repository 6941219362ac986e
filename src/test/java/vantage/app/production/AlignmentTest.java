package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.production.Alignments.Pair;
import vantage.app.sample.SmallScans;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.ontology.account.Intervention;

/** Two views of a jug that are a quarter of a turn apart share too little for the search to be sure of. */
class AlignmentTest {
    private static final Map<String, Integer> DEGREES = Map.of("view 20.ply", 20, "view 110.ply", 110);

    /** On the jug, near where both views see it. */
    private static final List<Vec3> SPOTS = List.of(new Vec3(35, 45, 50), new Vec3(15, 60, 80), new Vec3(12, 25, 150));

    @TempDir
    Path folder;

    private Jug jug;
    private String placed;
    private String unplaced;

    @Test
    void pickedPointsAreRefinedAndJudgedAndLeaveNoStaleConcern() throws IOException {
        inDoubt("picked");
        assertThatThePointsToPickFromLeadBackToTheScan();
        assertThat(jug.get("/alignment").html().select("#picker").attr("data-scan"))
                .isEqualTo(unplaced);
        assertThat(pick(Stream.of(Vec3.ZERO, Vec3.X, Vec3.Y)
                                .map(at -> new Pair(at, at))
                                .toList())
                        .problem())
                .contains("wide triangle");
        assertThat(pick(SPOTS.stream().map(at -> new Pair(at, at.times(2))).toList())
                        .problem())
                .contains("same spot");

        jug.after(pick(pairs(Pose.rotation(Vec3.Z, Math.PI / 2).times(Pose.translation(Vec3.Z.times(60))))));
        assertThat(jug.get("/alignment").html().select("#picker").text()).contains("picked points were tried");

        jug.after(pick(
                pairs(Pose.rotation(new Vec3(1, 1, 3).unit(), Math.toRadians(3)).times(Pose.translation(Vec3.X)))));
        Pose found = poseOf(placed).inverse().times(poseOf(unplaced));
        for (Vec3 spot : SPOTS) {
            Vec3 onScan = jugFrom(unplaced).inverse().apply(spot);
            assertThat(jugFrom(placed).times(found).apply(onScan).distanceTo(spot))
                    .isLessThan(0.5);
        }
        assertThat(jug.after(jug.post("/alignment/accept"))).isEqualTo(Status.TO_REVIEW);
        Production production = jug.service().bean(Production.class);
        assertThat(production.concerns(jug.entry().digitisation())).noneMatch(concern -> concern.contains("left out"));
        assertThat(production.account(jug.entry().digitisation()).interventions())
                .filteredOn(each -> each.what().contains("picked matching points as a start for placing " + unplaced))
                .extracting(Intervention::agent)
                .singleElement()
                .asString()
                .startsWith("Technician");
        assertThat(jug.get("/files/paradata.ttl").text())
                .contains("picked matching points")
                .doesNotContain("Left out");

        production.approve(jug.entry().digitisation(), "A hasty registrar");
        RunningService.await("publishing stops", () -> jug.entry().status() == Status.FAILED);
        assertThat(jug.entry().note())
                .as("a step's own refusal reaches the incident")
                .contains("No rights are stated");
    }

    @Test
    void aDroppedScanIsNoConcernAndCanBeBroughtBack() throws IOException {
        inDoubt("dropped");

        jug.after(jug.post("/alignment/drop", "scan", unplaced));

        assertThat(jug.api("/history").get("concerns")).isEmpty();
        assertThat(jug.api("/alignment").findValuesAsString("fate")).containsExactlyInAnyOrder("PLACED", "DROPPED");
        assertThat(jug.post("/alignment/drop", "scan", placed).problem()).contains("no scan would be left");
        jug.after(jug.post("/alignment/restore", "scan", unplaced));
        assertThat(jug.api("/history").get("concerns").toString()).contains(unplaced + " was left out");
    }

    private void assertThatThePointsToPickFromLeadBackToTheScan() throws IOException {
        JsonNode sketch = jug.api("/alignment/points?scan=" + unplaced.replace(' ', '+'));

        double[] at = JsonMapper.shared().treeToValue(sketch.get("positions"), double[].class);
        Vec3 own = poseIn(sketch.get("ownFromSketch")).apply(new Vec3(at[0], at[1], at[2]));

        var original = jug.read(jug.scanFrom(DEGREES.get(unplaced))).vertices();
        assertThat(IntStream.range(0, original.size()))
                .anyMatch(point -> original.position(point).distanceTo(own) < 0.01);
    }

    private void inDoubt(String number) throws IOException {
        jug = Jug.approved(RunningService.shared(), folder, "alignment " + number);
        assertThat(jug.process(20, 110)).isEqualTo(Status.IN_DOUBT);
        placed = scanThatIs("PLACED");
        unplaced = scanThatIs("UNPLACED");
    }

    private String scanThatIs(String fate) {
        return jug.api("/alignment")
                .get("scans")
                .valueStream()
                .filter(scan -> scan.get("fate").asString().equals(fate))
                .findFirst()
                .orElseThrow()
                .get("name")
                .asString();
    }

    /** As a person would pick them who was out by this much, in the jug's frame. */
    private List<Pair> pairs(Pose error) {
        Pose modelFromJug = poseOf(placed).times(jugFrom(placed).inverse());
        return SPOTS.stream()
                .map(spot -> new Pair(
                        jugFrom(unplaced).inverse().apply(spot),
                        modelFromJug.times(error).apply(spot)))
                .toList();
    }

    private Reply pick(List<Pair> pairs) {
        return jug.technician()
                .json("POST", "/api" + jug.path() + "/alignment/picks", Map.of("scan", unplaced, "pairs", pairs));
    }

    private Pose poseOf(String scan) {
        JsonNode entry = jug.get("/files/poses.json")
                .json()
                .get("scans")
                .valueStream()
                .filter(each -> each.get("file").asString().equals(scan))
                .findFirst()
                .orElseThrow();
        assertThat(entry.get("pose").isArray()).as(entry.toString()).isTrue();
        return poseIn(entry.get("pose"));
    }

    private static Pose poseIn(JsonNode rows) {
        return Pose.ofRows(JsonMapper.shared().treeToValue(rows, double[][].class));
    }

    private static Pose jugFrom(String scan) {
        return SmallScans.jugFromCamera(DEGREES.get(scan));
    }
}

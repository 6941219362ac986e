package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Workshop;
import vantage.app.pipeline.Ledger;
import vantage.app.publication.Register;
import vantage.app.publication.Settings;
import vantage.app.sample.SmallScans;
import vantage.app.service.RunningService;
import vantage.app.web.Role;

class JourneyTest {
    private final RunningService service = RunningService.shared();

    @TempDir
    Path folder;

    @Test
    void uploadedScansReachTheRegistrarInTheCampaignsProcessAndComeBackWhenSentBack() throws IOException {
        Jug jug = Jug.approved(service, folder, "journey 1887.10/a");
        String awaited = jug.entry().digitisation();
        assertThat(listed("q=HERON+journey&status=TO_SCAN")).contains(jug.number());
        byte[] scan = jug.scanFrom(20);
        jug.upload("/scans", "front.ply", scan).ok();
        jug.upload("/scans", "front.ply", scan).ok();
        assertThat(jug.upload("/scans", "FRONT.ply", jug.scanFrom(50)).problem())
                .contains("here already");
        jug.upload("/scans", "more.zip", Jug.zip(Map.of("jug/side.ply", jug.scanFrom(50))))
                .ok();
        assertThat(jug.post("/scans/process").problem())
                .contains("units")
                .doesNotContain("--", service.folder().toString());

        assertThat(jug.process()).isEqualTo(Status.IN_DOUBT);
        assertThat(jug.get("/alignment").html().text()).contains("only part of the object");
        assertThat(jug.after(jug.post("/alignment/accept"))).isEqualTo(Status.TO_REVIEW);

        assertThat(jug.post("/alignment/accept").problem()).contains("moved on");
        assertThat(jug.entry().digitisation()).isEqualTo(awaited);
        assertThat(service.bean(Workshop.class)
                        .approved(jug.number())
                        .orElseThrow()
                        .finished())
                .isTrue();
        assertThat(listed("status=TO_REVIEW&campaign=journey+1887.10/a")).containsExactly(jug.number());
        assertThat(jug.get("/scans/original?name=front.ply").bytes()).isEqualTo(scan);
        assertThat(jug.get("/files/report.html").header("Content-Security-Policy"))
                .startsWith("sandbox");
        Document page = jug.get("").html();
        assertThat(page.select("h1").text()).isEqualTo(Jug.TITLE);
        assertThat(page.select(".stops [aria-current]").text()).startsWith("Review the model");
        assertThat(page.text())
                .contains("handed in the scans", "Scans placed 2")
                .doesNotContain("object.yaml");

        Production production = service.bean(Production.class);
        production.sendBack(awaited, "a registrar", "The <i>back</i> is missing.");
        assertThatThrownBy(() -> production.approve(awaited, "another")).isInstanceOf(BadInputException.class);
        assertThat(jug.get("/scans").html().text()).contains("The <i>back</i> is missing.", "front.ply", "more.zip");

        assertThat(jug.process(80)).isEqualTo(Status.IN_DOUBT);
        assertThat(jug.entry().digitisation()).isEqualTo(awaited);
        assertThat(jug.api("/alignment").findValuesAsString("fate")).containsExactly("PLACED", "PLACED", "PLACED");
        assertThat(service.bean(Ledger.class).history(awaited).corrections().resubmissions())
                .hasSize(1);
        assertThat(jug.technician().get(jug.path() + "/files/web.glb").status()).isEqualTo(404);
    }

    @Test
    void scansThatAllowNoModelAreKeptAndTheNextTryIsAnotherDigitisation() throws IOException {
        Jug jug = Jug.approved(service, folder, "journey refused");
        jug.upload("/scans", "cut.ply", "ply\nformat ascii 1.0\n".getBytes(StandardCharsets.UTF_8))
                .ok();
        assertThat(jug.post("/scans/process", "units", "mm").problem()).startsWith("cut.ply");
        jug.post("/scans/remove", "name", "cut.ply").ok();
        jug.upload("/scans", "dust.xyz", "0 0 0\n1 0 0\n0 5 1\n".getBytes(StandardCharsets.UTF_8))
                .ok();

        assertThat(jug.process()).isEqualTo(Status.REFUSED);
        String refused = jug.entry().digitisation();
        assertThat(jug.get("/scans").html().text()).contains("no scan holds a surface", "dust.xyz");

        jug.post("/scans/remove", "name", "dust.xyz").ok();
        assertThat(jug.process(30)).isEqualTo(Status.IN_DOUBT);
        assertThat(jug.api("/digitisations").findValuesAsString("standing")).containsExactly("IN_DOUBT", "REFUSED");
        assertThat(jug.get("?digitisation=" + refused).html().text()).contains("an earlier digitisation");
        Jug other = Jug.approved(service, folder, "journey other");
        assertThat(other.technician()
                        .get(other.path() + "?digitisation=" + refused)
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aScanThatArrivesWhileTheOthersAreHandedInIsNotLost() throws Exception {
        Jug jug = Jug.approved(service, folder, "journey late");
        ScanDesk desk = service.bean(ScanDesk.class);
        Entry before = jug.entry();
        desk.add(before, Files.writeString(folder.resolve("dust.xyz"), "0 0 0\n1 0 0\n0 5 1\n"));
        var handingIn = new FutureTask<>(() -> desk.process(before, Map.of("units", "mm"), "a technician"));
        var colleague = new Thread(handingIn);

        synchronized (service.bean(Trays.class)) {
            colleague.start();
            RunningService.await(
                    "the files have been read",
                    () -> handingIn.isDone() || colleague.getState() == Thread.State.BLOCKED);
            desk.add(before, Files.writeString(folder.resolve("late.xyz"), "1 1 1\n"));
        }
        handingIn.get();
        desk.add(before, Files.writeString(folder.resolve("later.xyz"), "2 2 2\n"));

        assertThat(desk.of(jug.entry()).files())
                .extracting(TrayFile::name)
                .containsExactly("dust.xyz", "late.xyz", "later.xyz");
    }

    @Test
    void anObjectOutlastsAnIncidentAndTwoRestartsAndIsPublished() throws IOException {
        try (var own = new RunningService(folder.resolve("data"))) {
            Jug jug = Jug.approved(own, folder, "1");
            jug.upload("/scans", "view.ply", jug.scanFrom(30)).ok();
            jug.upload("/scans", "object.yaml", SmallScans.DESCRIPTION.getBytes(StandardCharsets.UTF_8))
                    .ok();
            List<Path> obstacles = blockTheFileStore(own.folder().resolve("files"));

            assertThat(jug.process()).isEqualTo(Status.FAILED);
            own.restart(() -> obstacles.forEach(file -> file.toFile().delete()));

            Document incidents =
                    own.as(Role.MANAGER).get("/objects?status=FAILED").ok().html();
            assertThat(incidents.select("tbody tr").text())
                    .contains("whether the disk is full")
                    .doesNotContain("Exception");
            RunningService.await(
                    "the dashboard shows it",
                    () -> own.as(Role.MANAGER)
                            .get("/campaigns/1/dashboard")
                            .ok()
                            .text()
                            .contains("whether the disk is full"));
            assertThat(jug.after(own.as(Role.MANAGER).post("/objects/retries", "number", "1")))
                    .isEqualTo(Status.IN_DOUBT);
            assertThat(own.bean(Directory.class).incidents()).isEmpty();

            jug.post("/alignment/accept").ok();
            own.restart(() -> {});
            RunningService.await("the model is made unasked", () -> jug.entry().status() == Status.TO_REVIEW);
            assertThat(jug.api("/history").findValuesAsString("stage"))
                    .hasSize(7)
                    .doesNotHaveDuplicates();

            String approved = jug.entry().digitisation();
            own.bean(Register.class)
                    .changeSettings(new Settings(
                            "Example Museum",
                            "",
                            "https://museum.example.org",
                            "3d@museum.example.org",
                            "en",
                            false,
                            false));
            own.bean(Production.class).approve(approved, "A registrar");
            RunningService.await("it is published", () -> !jug.entry().status().isBusy());
            assertThat(jug.get("").html().text()).contains("The model is approved", "A registrar approved the model.");
            assertThat(jug.get("").html().select(".events summary").text())
                    .startsWith("Publish the model")
                    .containsOnlyOnce("Conform");
            assertThat(jug.post("/alignment/accept").problem()).contains("moved on");
            assertThat(jug.process()).isEqualTo(Status.IN_DOUBT);
            assertThat(jug.api("/digitisations").findValuesAsString("standing"))
                    .containsExactly("IN_DOUBT", "FINISHED");
            assertThat(jug.get("/files/web.glb?digitisation=" + approved).bytes())
                    .isNotEmpty();
        }
    }

    /** Puts a file wherever the store would make a folder. */
    private static List<Path> blockTheFileStore(Path store) throws IOException {
        List<Path> obstacles = IntStream.range(0, 256)
                .mapToObj(at -> store.resolve("%02x".formatted(at)))
                .filter(Files::notExists)
                .toList();
        for (Path obstacle : obstacles) {
            Files.createFile(obstacle);
        }
        return obstacles;
    }

    private List<String> listed(String query) {
        return service.as(Role.MANAGER).get("/api/objects?" + query).ok().json().findValuesAsString("number");
    }
}

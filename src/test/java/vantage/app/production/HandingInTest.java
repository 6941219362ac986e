package vantage.app.production;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.campaign.approval.Workshop;
import vantage.app.erasure.Eraser;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.storage.FileStore;
import vantage.processes.CampaignFlow;
import vantage.processes.Phase;
import vantage.processes.Workflow;

class HandingInTest {
    private final RunningService service = RunningService.shared();

    /** A backup has only the store. No step can run here, since the transaction never commits. */
    @Test
    void theMembersOfAZipAreStoredBeforeAnyStepRunsAndAreErasedWithIt(@TempDir Path folder) throws IOException {
        Jug jug = Jug.approved(service, folder, "zipped and waiting");
        byte[] scan = jug.scanFrom(137);
        byte[] zip = Jug.zip(Map.of("side.ply", scan));
        jug.upload("/scans", "all.zip", zip).ok();
        Entry object = jug.entry();

        service.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            Uncheck.get(() -> service.bean(ScanDesk.class).process(object, Map.of("units", "mm"), "Somebody"));
        });

        FileStore store = service.bean(FileStore.class);
        assertThat(store.isIntact(DigestUtils.sha256Hex(scan))).isTrue();

        Eraser eraser = service.bean(Eraser.class);
        Set<String> picked = Set.of(DigestUtils.sha256Hex(zip));
        String seal = eraser.plan(jug.number(), picked).seal();
        eraser.erase(jug.number(), new Eraser.Order(picked, "Wrong", seal, jug.number()), "Somebody");
        assertThat(store.sizeOf(DigestUtils.sha256Hex(scan))).isEmpty();
    }

    @Test
    void aFinishedMeshGoesToTheObjectThatItNamesAndReplacesNothing(@TempDir Path folder) throws IOException {
        Jug jug = Jug.approved(service, folder, "1961.77");
        String address = "/meshes?campaign=1961.77";
        byte[] mesh = "v 0 0 0\nv 181 0 0\nv 0 140 0\nv 0 0 120\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n".getBytes(UTF_8);
        Path file = Files.write(folder.resolve("jug 1961.77.obj"), mesh);
        Visitor technician = jug.technician();
        MeshDesk desk = service.bean(MeshDesk.class);

        assertThat(technician.open("/meshes").html().select("option").eachText())
                .contains("1961.77");
        assertThat(technician.upload(address, "1961.78.obj", mesh).problem()).contains("no accession number");
        assertThat(technician.upload(address, "1961.77.obj", mesh).problem()).contains("1961.77.obj", "units");
        service.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            MeshDesk.Taken taken = Uncheck.get(() -> desk.take("1961.77", file, "mm", "Somebody"));
            assertThat(jug.entry())
                    .returns(Status.PROCESSING, Entry::status)
                    .returns(taken.digitisationId(), Entry::digitisation);
            assertThatThrownBy(() -> desk.take("1961.77", file, "mm", "Somebody"))
                    .hasMessageContaining("has files already");
        });
    }

    @Test
    void aCampaignWaitsAgainForAnObjectWhoseModelWasErased(@TempDir Path folder) throws IOException {
        Jug jug = Jug.approved(service, folder, "made and erased");
        Workshop workshop = service.bean(Workshop.class);
        CampaignFlow campaign = service.bean(Workflow.class)
                .campaign(
                        workshop.approved(jug.number()).orElseThrow().campaign().id());
        Specimens.in(service).waiting(jug.number(), Specimens.described("A jug"));
        RunningService.await("the campaign ends", () -> campaign.phase() == Phase.COMPLETE);

        Eraser eraser = service.bean(Eraser.class);
        Set<String> picked = Set.of(eraser.originals(jug.number()).get(0).sha256());
        String seal = eraser.plan(jug.number(), picked).seal();
        eraser.erase(jug.number(), new Eraser.Order(picked, "Wrong", seal, jug.number()), "Somebody");

        assertThat(workshop.approved(jug.number()).orElseThrow().finished()).isFalse();
        assertThat(campaign.phase()).isEqualTo(Phase.DIGITISING);
        Specimens.in(service).waiting(jug.number(), Specimens.described("A jug"));
        RunningService.await("it ends again", () -> campaign.phase() == Phase.COMPLETE);
    }
}

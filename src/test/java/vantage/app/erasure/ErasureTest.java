package vantage.app.erasure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.erasure.Item.Kind;
import vantage.app.files.Sha256;
import vantage.app.keeping.Keeper;
import vantage.app.library.Holdings;
import vantage.app.pipeline.Ledger;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.ScanDesk;
import vantage.app.production.Status;
import vantage.app.production.TrayFile;
import vantage.app.publication.Publications;
import vantage.app.publication.Specimens;
import vantage.app.review.Reviews;
import vantage.app.sample.SmallScans;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.storage.FileStore;
import vantage.app.web.Role;
import vantage.app.web.Tab;
import vantage.ontology.account.DigitalFile;
import vantage.processes.Workflow;

class ErasureTest {
    private final RunningService service = RunningService.shared();
    private final Specimens specimens = Specimens.in(service);
    private final Eraser eraser = service.bean(Eraser.class);
    private final Keeper keeper = service.bean(Keeper.class);
    private final FileStore store = service.bean(FileStore.class);
    private final Visitor administrator = service.as(Role.ADMINISTRATOR);

    @TempDir
    Path folder;

    @Test
    void aPublishedModelGoesWithItsUploadAndTheObjectCanBeMadeAgain() throws IOException {
        String number = "erased.1";
        byte[] scan = Files.readAllBytes(SmallScans.write(folder.resolve("view.ply"), 37));
        String zip = publish(number, zipped("view.ply", scan));
        String spare = upload(number, "spare.ply", Files.readAllBytes(SmallScans.write(folder.resolve("b.ply"), 41)));
        List<String> made = service.bean(Ledger.class).history(object(number).digitisation()).steps().stream()
                .flatMap(step -> step.outputs().stream())
                .filter(file -> file.bytes() > 1000)
                .map(DigitalFile::sha256)
                .toList();
        String surface = service.bean(Holdings.class).find(number).orElseThrow().sha256();

        Path backups = folder.resolve("backups");
        keeper.backUp(backups);
        assertThat(hashesIn(backups)).contains(zip, surface).containsAll(made);

        String page = "/objects/" + number + "/scans/erasure";
        assertThat(administrator
                        .open(Tab.SCANS.pathOf(number))
                        .html()
                        .select("a")
                        .eachAttr("href"))
                .contains(page);
        assertThat(administrator.open(page).text()).contains("views.zip", "spare.ply");
        Reply shown = administrator.open(administrator
                .post(page, "file", zip, "reason", "Shows <a face>")
                .next());
        assertThat(shown.html().text()).contains("views.zip/view.ply", "master.ply", "model.glb", "is withdrawn");
        String seal = shown.html().select("[name=seal]").val();
        assertThat(administrator
                        .post(page + "/confirm", "seal", seal, "number", "erased.2")
                        .problem())
                .contains("Nothing");
        administrator.post(page + "/confirm", "seal", seal, "number", number).ok();

        assertThat(made).hasSizeGreaterThan(10).noneMatch(this::isStored);
        assertThat(hashesIn(service.folder().resolve("uploads"))).doesNotContain(zip);
        assertThat(hashesIn(service.folder().resolve("library"))).doesNotContain(surface);
        assertThat(service.bean(Holdings.class).find(number)).isEmpty();
        assertThat(service.bean(Publications.class).find(number).orElseThrow().deleted())
                .isTrue();
        assertThat(service.nobody().get("/collection/" + number + "/model.glb").status())
                .isIn(404, 410);
        assertThat(administrator.open("/erasures?q=" + zip).html().text())
                .contains("Shows <a face>", "Administrator", surface);
        assertThat(eraser.log().of(number).get(0).files())
                .filteredOn(file -> file.kind() == Kind.LIBRARY)
                .hasSize(1);
        everyPageOpensAndTells(number);
        assertThat(keeper.backUp(backups).summary()).contains("erased files");
        assertThat(hashesIn(backups))
                .contains(spare)
                .doesNotContain(zip, surface)
                .doesNotContainAnyElementsOf(made);

        assertThat(trayOf(number)).containsExactly(spare);
        process(number);
    }

    @Test
    void bytesThatAnotherObjectHasStayAndAreSaidTo() {
        String number = "erased.2";
        specimens.waiting(number, Specimens.described("A twin"));
        Plan plan = eraser.plan(number, Set.copyOf(trayOf(number)));

        administrator.open("/me");
        Reply erased = administrator.json(
                "POST",
                "/api/objects/" + number + "/erasures",
                order(number, trayOf(number).get(0)));

        assertThat(erased.ok().json().path("files").path(0).path("keptFor").asString())
                .isNotEmpty();
        assertThat(plan.files()).hasSizeGreaterThan(5).allMatch(file -> !file.destroyed() && isStored(file.sha256()));
        assertThat(trayOf(number)).isEmpty();
        assertThat(eraser.originals(number)).isEmpty();
        assertThat(service.bean(Directory.class).all()).contains(object(number));
        everyPageOpensAndTells(number);
    }

    @Test
    void aFileThatWasRemovedOrRefusedCanStillBeErasedAndTheModelStands() {
        String number = "erased.3";
        specimens.waiting(number, Specimens.described("A jug"));
        String removed = upload(number, "a.jpg", "a removed photograph".getBytes(UTF_8));
        service.bean(ScanDesk.class).remove(object(number), "a.jpg");
        String right = upload(number, "a.jpg", "the right photograph".getBytes(UTF_8));
        service.as(Role.TECHNICIAN)
                .upload(Tab.SCANS.pathOf(number), "a.jpg", "a refused one".getBytes(UTF_8))
                .problem();

        eraser.erase(number, order(number, removed, Sha256.of("a refused one")), "Somebody");

        assertThat(List.of(removed, Sha256.of("a refused one"))).noneMatch(this::isStored);
        assertThat(trayOf(number)).contains(right).allMatch(this::isStored);
        assertThat(object(number).status()).isEqualTo(Status.TO_REVIEW);
    }

    @Test
    void erasesNothingButWhatWasShownWithAReasonWhileTheObjectRests() {
        String number = "erased.4";
        specimens.waiting(number, Specimens.described("A jug"));
        specimens.waiting("erased.5", Specimens.described("Another jug"));
        String file = upload(number, "b.jpg", "shown".getBytes(UTF_8));
        Eraser.Order shown = order(number, file);

        assertThatThrownBy(() -> eraser.erase(number, new Eraser.Order(shown.files(), " ", shown.seal(), number), "A"))
                .hasMessageContaining("Say why");
        assertThatThrownBy(() -> eraser.plan("erased.5", Set.of(file))).hasMessageContaining("not among those of");
        service.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            service.bean(Workflow.class).redo(object(number).digitisation());
            assertThatThrownBy(() -> eraser.erase(number, shown, "A")).hasMessageContaining("just now");
        });
        upload("erased.5", "b.jpg", "shown".getBytes(UTF_8));
        assertThatThrownBy(() -> eraser.erase(number, shown, "A")).hasMessageContaining("has changed since");
        assertThat(eraser.log().of(number)).isEmpty();

        eraser.erase(number, order(number, file), "A");
        assertThat(isStored(file)).isTrue();
        eraser.erase("erased.5", order("erased.5", file), "A");
        assertThat(isStored(file)).isFalse();
    }

    @Test
    void theNextStartFinishesAnErasureButSparesWhatWasUploadedAgain() {
        String number = "erased.6";
        specimens.waiting(number, Specimens.described("A jug"));
        String gone = upload(number, "c.jpg", "cut short".getBytes(UTF_8));
        String back = upload(number, "d.jpg", "wanted after all".getBytes(UTF_8));
        String id = eraser.order(number, order(number, gone, back), "Somebody");
        assertThat(isStored(gone)).isTrue();
        assertThat(administrator.open("/erasures").html().text()).contains("when it next starts");
        upload(number, "d.jpg", "wanted after all".getBytes(UTF_8));

        service.bean(Shredder.class).afterSingletonsInstantiated();

        assertThat(isStored(gone)).isFalse();
        assertThat(isStored(back)).isTrue();
        assertThat(eraser.log().get(id).finishedAt()).isNotNull();
    }

    private void everyPageOpensAndTells(String number) {
        Visitor everybody = service.as(Role.values());
        for (Tab tab : Tab.values()) {
            everybody.open(tab.pathOf(number)).ok();
        }
        for (String part : List.of("", "/scans", "/alignment", "/photographs", "/steps", "/review", "/similar")) {
            assertThat(everybody.open("/objects/" + number + part).ok().html().text())
                    .as(part)
                    .contains("Files of this object were erased");
        }
        Stream.of("/objects", "/tasks", "/reviews", "/publishing", "/api/objects/" + number)
                .forEach(path -> everybody.open(path).ok());
        assertThat(everybody.get("/objects/" + number + "/files/master.ply").status())
                .isEqualTo(404);
    }

    /** Makes and publishes a model of this ZIP alone, and returns its hash. */
    private String publish(String number, byte[] zip) {
        specimens.waiting(number, Specimens.described("A jug"));
        service.bean(ScanDesk.class).clear(object(number));
        String sha256 = upload(number, "views.zip", zip);
        process(number);
        service.bean(Reviews.class).approve(number, null, "A registrar");
        specimens.await(number, Status.APPROVED);
        service.nobody().get("/collection/" + number + "/model.glb").ok();
        return sha256;
    }

    private void process(String number) {
        service.as(Role.TECHNICIAN)
                .json("POST", "/api/objects/" + number + "/scans/process", Map.of("units", "mm"))
                .ok();
        RunningService.await(number + " rests", () -> !object(number).status().isBusy());
        if (object(number).status() == Status.IN_DOUBT) {
            service.bean(Workflow.class).accept(object(number).digitisation());
        }
        specimens.await(number, Status.TO_REVIEW);
    }

    private Eraser.Order order(String number, String... files) {
        return new Eraser.Order(
                Set.of(files), "Wrong", eraser.plan(number, Set.of(files)).seal(), number);
    }

    private String upload(String number, String name, byte[] bytes) {
        service.as(Role.TECHNICIAN)
                .upload("/api/objects/" + number + "/scans", name, bytes)
                .ok();
        return DigestUtils.sha256Hex(bytes);
    }

    private List<String> trayOf(String number) {
        return service.bean(ScanDesk.class).of(object(number)).files().stream()
                .map(TrayFile::sha256)
                .toList();
    }

    private Entry object(String number) {
        return service.bean(Directory.class).get(number);
    }

    private boolean isStored(String sha256) {
        return store.sizeOf(sha256).isPresent();
    }

    private static List<String> hashesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).map(Sha256::of).toList();
        }
    }

    private static byte[] zipped(String name, byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
        }
        return packed.toByteArray();
    }
}

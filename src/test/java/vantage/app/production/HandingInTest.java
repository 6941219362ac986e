package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.erasure.Eraser;
import vantage.app.service.RunningService;
import vantage.app.storage.FileStore;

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
}

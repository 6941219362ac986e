package vantage.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.account.Account;
import vantage.app.account.Audit;
import vantage.app.account.Tokens;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;

class UploadsTest {
    private static final String ROUTE = "/api/publishing/check";
    private static final String BYTES = "application/octet-stream";
    private static final byte[] FILE = "<notes/>".getBytes(UTF_8);

    private final RunningService service = RunningService.shared();
    private final Visitor registrar = service.as(Role.REGISTRAR);

    @AfterEach
    void nothingStaysOnTheDisk() {
        RunningService.await(
                "the upload is deleted",
                () -> service.folder().resolve("incoming").toFile().list().length == 0);
    }

    @ParameterizedTest
    @CsvSource({"../../up.xml, up.xml", "C:\\Scans\\Krug schön.xml, Krug schön.xml", "what? 100%.xml, what? 100%.xml"})
    void aFileIsKnownByItsNameAlone(String given, String known) {
        assertThat(registrar
                        .upload(ROUTE, given, FILE)
                        .ok()
                        .json()
                        .at("/0/name")
                        .asString())
                .isEqualTo(known);
    }

    @Test
    void aNameMayHaveMoreBytesThanADiskAllows() {
        registrar.upload(ROUTE, "壺".repeat(200) + ".xml", FILE).ok();
    }

    @Test
    void whatIsNoFileIsRefusedWithTheReason() {
        assertThat(registrar.upload(ROUTE, "..", FILE).problem()).contains("the file's name");
        assertThat(registrar.upload(ROUTE, "a.xml", new byte[0]).problem()).startsWith("a.xml is empty");
        assertThat(registrar.post(ROUTE + "?name=a.xml", "file", "text").problem())
                .contains(BYTES);
    }

    @Test
    void aFileMayComeInChunks() {
        Reply reply = registrar.change(
                "POST",
                ROUTE + "?name=a.xml",
                BYTES,
                BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(FILE)));

        assertThat(reply.ok().json())
                .isEqualTo(registrar.upload(ROUTE, "a.xml", FILE).json());
    }

    @Test
    void aFileThatIsTooLargeIsRefusedBeforeItIsRead() throws IOException {
        assertThat(breakOff(service.newAccount(Role.REGISTRAR), Upload.MOST_BYTES + 1))
                .contains(" 413", "larger than 4 GiB");
    }

    @Test
    void aFileThatBreaksOffIsNotTakenForOneThatArrived() throws IOException {
        Account sender = service.newAccount(Role.REGISTRAR);

        assertThat(breakOff(sender, 1000)).startsWith("HTTP/1.1 400");

        RunningService.await("it is audited", () -> !doneBy(sender).isEmpty());
        assertThat(doneBy(sender)).singleElement().matches(Audit.Entry::refused);
    }

    private List<Audit.Entry> doneBy(Account sender) {
        return service.bean(Audit.class)
                .find(new Paging(1, 10, sender.name() + " check"))
                .items();
    }

    /** Promises this many bytes, sends a few, and returns the answer. */
    private String breakOff(Account sender, long promised) throws IOException {
        URI address = URI.create(service.address());
        String token = service.bean(Tokens.class).make(sender.id(), "A test").secret();
        try (var line = new Socket(address.getHost(), address.getPort())) {
            String request = "POST " + ROUTE + "?name=a.xml HTTP/1.0\r\nAuthorization: Bearer " + token
                    + "\r\nContent-Length: " + promised + "\r\n\r\n<no";
            line.getOutputStream().write(request.getBytes(UTF_8));
            line.shutdownOutput();
            return new String(line.getInputStream().readAllBytes(), UTF_8);
        }
    }
}

package vantage.app.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import vantage.app.publication.Specimens;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

class OutsideRecordsTest {
    private static final String PAGE = "/publishing/check";

    private final RunningService service = RunningService.shared();
    private final Visitor registrar = service.as(Role.REGISTRAR);
    private final String sound = service.nobody()
            .get("/collection/" + Specimens.in(service).published("O.1", null, "Jug") + "/edm.xml")
            .text();

    @Test
    void aNearMissIsNamedAndMendedInACopy() {
        byte[] slip = sound.replace("http://creativecommons", "https://creativecommons")
                .getBytes(UTF_8);
        registrar.upload(PAGE, "<b>mine.xml", slip).ok();
        Document page = registrar.get(PAGE).html();
        assertThat(page.select("main .notice").text()).contains("<b>mine.xml: Europeana would take 0 of 1");
        assertThat(page.select(".remarks .bad").text()).contains("edm:rights", "A mended copy puts this right");
        assertThat(registrar.get(PAGE + "/mended").status()).isEqualTo(404);

        registrar
                .upload(PAGE, "mine.xml", slip, "mend", "true", "language", "", "rights", "")
                .ok();
        assertThat(registrar.get(PAGE).html().select("main .notice").text()).contains("would take 1 of 1");
        assertThat(registrar.get(PAGE + "/mended").ok().text())
                .contains(Specimens.RIGHTS)
                .doesNotContain("https://creativecommons");
    }

    @Test
    void theRecordsOfAZipGoByTheNamesThatTheirSenderKnows() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (String name : List.of("a.xml", "b.xml", "notes.txt")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write((name.endsWith(".xml") ? sound : "Notes").getBytes(UTF_8));
            }
        }
        Reply reply = registrar
                .upload("/api/publishing/check", "all.zip", bytes.toByteArray())
                .ok();
        assertThat(reply.json().findValuesAsString("name"))
                .containsExactly("all.zip/notes.txt", "all.zip/a.xml", "all.zip/b.xml");
        assertThat(reply.text()).contains("The same object is in all.zip/a.xml");
    }
}

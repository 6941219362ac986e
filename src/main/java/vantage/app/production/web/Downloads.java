package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.StepInputs;
import vantage.app.pipeline.bench.Results;
import vantage.app.production.Chronicle;
import vantage.app.production.HandBacks;
import vantage.app.production.ScanDesk;
import vantage.app.web.Allowed;
import vantage.app.web.Attachment;
import vantage.app.web.ContentPolicy;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;

/** An object's files, at the same addresses for pages and under {@code /api}. */
@RestController
@Allowed
@RequestMapping({"/objects/{key}", "/api/objects/{key}"})
@Tag(name = "Objects")
final class Downloads {
    private final Finder finder;
    private final Chronicle chronicle;
    private final Ledger ledger;
    private final ScanDesk desk;
    private final HandBacks handBacks;

    Downloads(Finder finder, Chronicle chronicle, Ledger ledger, ScanDesk desk, HandBacks handBacks) {
        this.finder = finder;
        this.chronicle = chronicle;
        this.ledger = ledger;
        this.desk = desk;
        this.handBacks = handBacks;
    }

    @GetMapping("/files/{name}")
    @Operation(summary = "A result, such as master.ply, web.glb or report.html")
    void result(
            @PathVariable ObjectKey key,
            @PathVariable String name,
            @RequestParam(required = false) @Nullable String digitisation,
            HttpServletResponse response)
            throws IOException {
        DigitalFile file =
                chronicle.result(finder.digitisation(key, digitisation), name).orElseThrow(() -> lacks(key, name));
        if (name.equals(Results.REPORT)) {
            ContentPolicy.isolate(response);
        } else if (!name.equals(Results.THUMBNAIL)) {
            new Attachment(key + "-" + name).mark(response);
        }
        send(ledger.pathOf(file), file.mediaType(), response);
    }

    @GetMapping("/scans/original")
    @Operation(summary = "An uploaded file, byte for byte")
    void original(@PathVariable ObjectKey key, @RequestParam String name, HttpServletResponse response)
            throws IOException {
        Path file = desk.original(finder.object(key), name).orElseThrow(() -> lacks(key, name));
        new Attachment(name).mark(response);
        send(file, MediaType.APPLICATION_OCTET_STREAM_VALUE, response);
    }

    @GetMapping("/steps/{stage}/inputs")
    @Operation(summary = "A ZIP of what a step starts from, for other software")
    void inputs(@PathVariable ObjectKey key, @PathVariable Stage stage, HttpServletResponse response)
            throws IOException {
        StepInputs inputs = handBacks.inputs(finder.object(key), stage);
        new Attachment(key + " " + stage.title() + ".zip").mark(response);
        response.setContentType("application/zip");
        inputs.writeZip(response.getOutputStream());
    }

    private static void send(Path file, String mediaType, HttpServletResponse response) throws IOException {
        response.setContentLengthLong(Files.size(file));
        response.setContentType(mediaType);
        Files.copy(file, response.getOutputStream());
    }

    private static NotFoundException lacks(ObjectKey key, String name) {
        return new NotFoundException(key.number() + " has no file called " + name + ".");
    }
}

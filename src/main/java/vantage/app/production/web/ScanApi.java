package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.intake.Key;
import vantage.app.production.ScanDesk;
import vantage.app.production.TrayFile;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Upload;

@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api/objects/{key}/scans")
@Tag(name = "Scans")
final class ScanApi {
    private final Finder finder;
    private final ScanDesk desk;

    /** The settings of photographs go by their keys in {@code object.yaml}, such as {@code focusStep}. */
    record ScanOrder(@Nullable String units, @Nullable Map<String, String> settings) {}

    record Begun(String digitisationId) {}

    ScanApi(Finder finder, ScanDesk desk) {
        this.finder = finder;
        this.desk = desk;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "The files that would be processed")
    ScanDesk.Scans scans(@PathVariable ObjectKey key) {
        return desk.of(finder.object(key));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add a scan, a photograph, a ZIP of either, or a file that goes with them")
    TrayFile uploadScan(@PathVariable ObjectKey key, Upload upload) {
        return desk.add(finder.object(key), upload.path());
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Leave a file out of the next processing")
    void removeScan(@PathVariable ObjectKey key, @RequestParam String name) {
        desk.remove(finder.object(key), name);
    }

    @PostMapping("/process")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check the files and start processing; scans need units unless the files state them")
    Begun processScans(@PathVariable ObjectKey key, @RequestBody ScanOrder order, Caller caller) throws IOException {
        Map<String, String> chosen = new HashMap<>(Objects.requireNonNullElse(order.settings(), Map.of()));
        chosen.put(Key.UNITS.spelling(), Objects.toString(order.units(), ""));
        return new Begun(desk.process(finder.object(key), chosen, caller.name()));
    }
}

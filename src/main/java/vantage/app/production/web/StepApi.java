package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.util.List;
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
import vantage.app.production.HandBacks;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.ontology.account.Stage;

@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api/objects/{key}/steps")
@Tag(name = "Other software")
final class StepApi {
    private final Finder finder;
    private final HandBacks handBacks;

    record DoneIn(String software) {}

    StepApi(Finder finder, HandBacks handBacks) {
        this.finder = finder;
        this.handBacks = handBacks;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "The steps that other software can do")
    List<HandBacks.Offer> steps(@PathVariable ObjectKey key) {
        return handBacks.of(finder.object(key));
    }

    @PostMapping("/{stage}/files")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Add a file, or a ZIP of files, to a step's result")
    void uploadResult(@PathVariable ObjectKey key, @PathVariable Stage stage, Upload upload) throws IOException {
        handBacks.add(finder.object(key), stage, upload.path());
    }

    @DeleteMapping("/{stage}/files")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a file from a step's result")
    void removeResult(@PathVariable ObjectKey key, @PathVariable Stage stage, @RequestParam String name) {
        handBacks.remove(finder.object(key), stage, name);
    }

    @PostMapping("/{stage}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Check the uploaded result against the scans, and go on from it")
    void handBackStep(@PathVariable ObjectKey key, @PathVariable Stage stage, @RequestBody DoneIn done, Caller caller) {
        handBacks.handBack(finder.object(key), stage, done.software(), caller.name());
    }

    @DeleteMapping("/{stage}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Have Vantage do the step itself after all")
    void takeBackStep(@PathVariable ObjectKey key, @PathVariable Stage stage, Caller caller) {
        handBacks.takeBack(finder.object(key), stage, caller.name());
    }
}

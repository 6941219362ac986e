package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.production.Alignments;
import vantage.app.production.Sketch;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;

@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api/objects/{key}/alignment")
@Tag(name = "Alignment")
final class AlignmentApi {
    private final Finder finder;
    private final Alignments alignments;

    record Picks(String scan, List<Alignments.Pair> pairs) {}

    record OneScan(String scan) {}

    AlignmentApi(Finder finder, Alignments alignments) {
        this.finder = finder;
        this.alignments = alignments;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "What became of each scan, and the doubts")
    Alignments.Alignment alignment(@PathVariable ObjectKey key) {
        return alignments.of(finder.object(key));
    }

    @GetMapping("/points")
    @Operation(summary = "Points to pick from: those of one scan, or else of the model")
    Sketch points(@PathVariable ObjectKey key, @RequestParam(required = false) @Nullable String scan) {
        return scan == null ? alignments.model(finder.object(key)) : alignments.scan(finder.object(key), scan);
    }

    @PostMapping("/picks")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Align a scan again, starting from three pairs of points")
    void pickPoints(@PathVariable ObjectKey key, @RequestBody Picks picks, Caller caller) {
        alignments.pick(finder.object(key), picks.scan(), picks.pairs(), caller.name());
    }

    @PostMapping("/drop")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Make the model without a scan")
    void dropScan(@PathVariable ObjectKey key, @RequestBody OneScan one, Caller caller) {
        alignments.drop(finder.object(key), one.scan(), caller.name());
    }

    @PostMapping("/restore")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Use a dropped scan again")
    void restoreScan(@PathVariable ObjectKey key, @RequestBody OneScan one, Caller caller) {
        alignments.restore(finder.object(key), one.scan(), caller.name());
    }

    @PostMapping("/accept")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Let a doubtful surface go on as it is")
    void acceptAlignment(@PathVariable ObjectKey key, Caller caller) {
        alignments.accept(finder.object(key), caller.name());
    }
}

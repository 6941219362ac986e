package vantage.app.capture.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.capture.live.CaptureDesk;
import vantage.app.capture.live.CaptureStatus;
import vantage.app.capture.live.Openings;
import vantage.app.capture.live.Sessions;
import vantage.app.capture.live.Sketches;
import vantage.app.capture.live.Statuses;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Upload;

/** The capture page's script calls these too. */
@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api")
@Tag(name = "Capture")
final class CaptureApi {
    private final Openings openings;
    private final CaptureDesk desk;
    private final Statuses statuses;
    private final Sessions sessions;
    private final Sketches sketches;

    CaptureApi(Openings openings, CaptureDesk desk, Statuses statuses, Sessions sessions, Sketches sketches) {
        this.openings = openings;
        this.desk = desk;
        this.statuses = statuses;
        this.sessions = sessions;
        this.sketches = sketches;
    }

    @Allowed
    @GetMapping("/captures")
    @Operation(summary = "The captures that are under way")
    Paged<CaptureStatus> captures(Paging paging) {
        return paging.cut(sessions.underWay()).map(session -> statuses.of(session.id()));
    }

    @Allowed
    @GetMapping("/objects/{key}/capture")
    @Operation(summary = "An object's capture that is under way, or else its last")
    CaptureStatus latestCapture(@PathVariable ObjectKey key) {
        return sessions.latestOf(key.number())
                .map(session -> statuses.of(session.id()))
                .orElseThrow(() -> new NotFoundException("No capture of " + key.number() + " has been begun."));
    }

    @PostMapping("/objects/{key}/capture")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Begin a capture on a rig")
    CaptureStatus beginCapture(@PathVariable ObjectKey key, @RequestBody Openings.Wish wish, Caller caller) {
        return statuses.of(openings.begin(key.number(), wish, caller.name()));
    }

    @Allowed
    @GetMapping("/captures/{id}")
    @Operation(summary = "How a capture stands. Ask again while its phase is THINKING or TAKING")
    CaptureStatus capture(@PathVariable String id) {
        return statuses.of(id);
    }

    @Allowed
    @GetMapping("/captures/{id}/sketch")
    @Operation(summary = "The measured and the predicted surface, as points for display")
    ResponseEntity<byte[]> sketch(@PathVariable String id) throws IOException {
        return sketches.of(sessions.get(id))
                .map(json -> ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_JSON)
                        .body(json))
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    @PostMapping("/captures/{id}/scan")
    @Operation(summary = "Hand in the scan of this turn's view. Sending it twice counts once")
    CaptureStatus handInScan(@PathVariable String id, @RequestParam int turn, Upload scan) {
        desk.drop(id, turn, Scans.of(scan, null));
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/take")
    @Operation(summary = "Have the rig take this view or, with all, each view until a person is needed")
    CaptureStatus takeView(
            @PathVariable String id, @RequestParam int turn, @RequestParam(defaultValue = "false") boolean all) {
        desk.take(id, turn, all);
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/stop")
    @Operation(summary = "Have the rig begin no further view")
    CaptureStatus stopRig(@PathVariable String id) {
        desk.stop(id);
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/give-up-view")
    @Operation(summary = "Stop waiting for a rig that does not answer")
    CaptureStatus giveUpView(@PathVariable String id, @RequestParam int turn) {
        desk.giveUpView(id, turn);
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/skip")
    @Operation(summary = "Skip this view or, with a reason, call it blocked")
    CaptureStatus skipView(
            @PathVariable String id, @RequestParam int turn, @RequestParam(defaultValue = "") String reason) {
        desk.skip(id, turn, reason);
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/turn-over")
    @Operation(summary = "Say that the object has been turned over, or that it cannot be")
    CaptureStatus answerTurningOver(
            @PathVariable String id, @RequestParam int turn, @RequestParam boolean done, Caller caller) {
        desk.turnOver(id, turn, done, caller.name());
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/go-on")
    @Operation(summary = "Go on after a break or a failure, or open skipped and refused views again")
    CaptureStatus goOnWithCapture(@PathVariable String id, @RequestParam int turn, Caller caller) {
        desk.goOn(id, turn, caller.name());
        return statuses.of(id);
    }

    @PostMapping("/captures/{id}/finish")
    @Operation(summary = "Finish with the scans taken so far")
    CaptureStatus finishCapture(@PathVariable String id, Caller caller) {
        desk.finish(id, caller.name());
        return statuses.of(id);
    }

    @Allowed({Role.TECHNICIAN, Role.MANAGER})
    @PostMapping("/captures/{id}/abandon")
    @Operation(summary = "End a capture with no model, and free its rig")
    CaptureStatus abandonCapture(@PathVariable String id) {
        desk.abandon(id);
        return statuses.of(id);
    }
}

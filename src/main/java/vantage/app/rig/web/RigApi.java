package vantage.app.rig.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.capture.account.Calibration;
import vantage.app.rig.Calibrations;
import vantage.app.rig.RigSheet;
import vantage.app.rig.Rigs;
import vantage.app.rig.Stations;
import vantage.app.web.Allowed;
import vantage.app.web.Attachment;
import vantage.app.web.Caller;
import vantage.app.web.NotFoundException;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Upload;

@RestController
@Allowed({Role.TECHNICIAN, Role.MANAGER})
@RequestMapping("/api/rigs")
@Tag(name = "Rigs")
final class RigApi {
    private final Rigs rigs;
    private final RigStates states;
    private final Stations stations;
    private final Calibrations calibrations;

    record PracticeRig(String name) {}

    RigApi(Rigs rigs, RigStates states, Stations stations, Calibrations calibrations) {
        this.rigs = rigs;
        this.states = states;
        this.stations = stations;
        this.calibrations = calibrations;
    }

    @GetMapping
    @Operation(summary = "The rigs that are in use")
    Paged<RigState> rigs(Paging paging) {
        return paging.cut(rigs.inUse()).map(states::of);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Describe a new rig")
    RigState addRig(@RequestBody RigSheet sheet) {
        return states.of(rigs.add(sheet));
    }

    @PostMapping("/practice")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add a practice rig, which scans a generated pot and makes no model")
    RigState addPracticeRig(@RequestBody PracticeRig wanted) {
        return states.of(rigs.practice(wanted.name()));
    }

    @GetMapping("/{id}")
    @Operation(summary = "A rig, its station and its calibration in force")
    RigState rig(@PathVariable String id) {
        return states.of(rigs.get(id));
    }

    @PutMapping("/{id}")
    @Operation(
            summary = "Change a rig's description, for the captures that begin from now on",
            description =
                    "With seen, the seal of the rig as you read it, a change that somebody made since is not lost.")
    RigState describeRig(@PathVariable String id, @RequestBody RigSheet sheet, @RequestParam @Nullable String seen) {
        return states.of(rigs.describe(id, sheet, seen));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Take a rig out of use. Its records are kept")
    void retireRig(@PathVariable String id) {
        states.retire(id);
    }

    @DeleteMapping("/{id}/station")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Disconnect a rig's station, so that the rig is worked by hand")
    void dismissStation(@PathVariable String id) {
        stations.dismiss(id);
    }

    @GetMapping("/{id}/calibrations")
    @Operation(summary = "A rig's calibrations, the latest first")
    Paged<Calibration> calibrations(@PathVariable String id, Paging paging) {
        return paging.cut(calibrations.of(rigs.get(id)));
    }

    @PostMapping("/{id}/calibrations")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Record a calibration")
    Calibration recordCalibration(@PathVariable String id, @RequestBody Calibrations.Report report, Caller caller) {
        return calibrations.add(rigs.get(id), report, caller.name());
    }

    @PostMapping("/{id}/calibrations/{calibration}/file")
    @Operation(summary = "Add the file that the calibration program wrote")
    Calibration addCalibrationFile(@PathVariable String id, @PathVariable String calibration, Upload file) {
        return calibrations.attach(rigs.get(id), calibration, file.name(), file.path());
    }

    @GetMapping("/{id}/calibrations/{calibration}/file")
    @Operation(summary = "Download that file")
    ResponseEntity<Resource> calibrationFile(@PathVariable String id, @PathVariable String calibration) {
        Calibration.File file = calibrations.get(rigs.get(id), calibration).file();
        if (file == null) {
            throw new NotFoundException("No file was kept with this calibration.");
        }
        return new Attachment(file.name())
                .of(MediaType.APPLICATION_OCTET_STREAM)
                .body(new FileSystemResource(calibrations.pathOf(file)));
    }
}

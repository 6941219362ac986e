package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.production.MeshDesk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Role;
import vantage.app.web.Upload;

@RestController
@Allowed(Role.TECHNICIAN)
@Tag(name = "Scans")
final class MeshApi {
    private final MeshDesk desk;

    MeshApi(MeshDesk desk) {
        this.desk = desk;
    }

    @PostMapping("/api/meshes")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Process a finished mesh for the object of a campaign whose number is in its name")
    MeshDesk.Taken uploadMesh(
            @RequestParam String campaign, @RequestParam(defaultValue = "") String units, Upload upload, Caller caller)
            throws IOException {
        return desk.take(campaign, upload.path(), units, caller.name());
    }
}

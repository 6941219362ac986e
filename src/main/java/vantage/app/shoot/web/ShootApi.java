package vantage.app.shoot.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.production.Directory;
import vantage.app.shoot.Findings;
import vantage.app.shoot.ShootDesk;
import vantage.app.web.Allowed;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.rules.camera.CameraRules;
import vantage.rules.camera.Plan;

@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api/objects/{key}/shoot")
@Tag(name = "Photography")
final class ShootApi {
    private final Directory directory;
    private final ShootDesk desk;

    ShootApi(Directory directory, ShootDesk desk) {
        this.directory = directory;
        this.desk = desk;
    }

    @Allowed
    @GetMapping("/plan")
    @Operation(summary = "How to photograph an object, with the reasons")
    Plan shootingPlan(@PathVariable ObjectKey key) {
        return CameraRules.STANDARD.plan(
                desk.shootOf(directory.get(key.number())).assignment());
    }

    @PutMapping("/plan")
    @Operation(summary = "Say what the plan is for: the way, the size, the finest detail and the camera")
    Plan changeShootingPlan(@PathVariable ObjectKey key, @RequestBody BriefForm form) {
        desk.brief(directory.get(key.number()), form.brief());
        return shootingPlan(key);
    }

    @Allowed
    @GetMapping
    @Operation(summary = "The verdict on each photograph, and what is missing")
    Findings findings(@PathVariable ObjectKey key) {
        return desk.check(desk.shootOf(directory.get(key.number())));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add a photograph to the object's scans, and check them all")
    Findings uploadPhotograph(@PathVariable ObjectKey key, Upload upload) {
        return desk.add(directory.get(key.number()), upload.path());
    }
}

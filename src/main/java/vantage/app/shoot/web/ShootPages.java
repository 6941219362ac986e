package vantage.app.shoot.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.custody.Custody;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.ScanDesk;
import vantage.app.shoot.Findings;
import vantage.app.shoot.Shoot;
import vantage.app.shoot.ShootDesk;
import vantage.app.web.Allowed;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.engine.image.RgbImage;
import vantage.rules.camera.CameraRules;
import vantage.rules.camera.Plan;
import vantage.sensor.write.JpegWriter;

@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/objects/{key}/shoot")
final class ShootPages {
    private final Directory directory;
    private final ShootDesk desk;
    private final ScanDesk tray;
    private final Custody custody;

    ShootPages(Directory directory, ShootDesk desk, ScanDesk tray, Custody custody) {
        this.directory = directory;
        this.desk = desk;
        this.tray = tray;
        this.custody = custody;
    }

    /** The check can take a while, so the page asks for it once it is shown. */
    @Allowed
    @GetMapping
    ModelAndView shoot(@PathVariable ObjectKey key) {
        Entry object = directory.get(key.number());
        Shoot shoot = desk.shootOf(object);
        Plan plan = CameraRules.STANDARD.plan(shoot.assignment());
        return new ModelAndView(
                "shoot/page",
                Map.of("object", object, "handling", custody.of(object.number()), "shoot", shoot, "plan", plan));
    }

    /** No content while all is as the page has seen it. */
    @Allowed
    @GetMapping("/check")
    @Nullable
    ModelAndView check(
            @PathVariable ObjectKey key, @RequestParam(defaultValue = "") String seen, HttpServletResponse response) {
        Shoot shoot = desk.shootOf(directory.get(key.number()));
        if (shoot.state().equals(seen)) {
            response.setStatus(HttpServletResponse.SC_NO_CONTENT);
            return null;
        }
        Findings findings = desk.check(shoot);
        Plan plan = CameraRules.STANDARD.plan(shoot.assignment());
        return new ModelAndView(
                "shoot/check",
                Map.of("shoot", shoot, "plan", plan, "findings", findings, "diagram", Diagram.of(plan, findings)));
    }

    @Allowed
    @GetMapping("/thumbnail")
    void thumbnail(@PathVariable ObjectKey key, @RequestParam String name, HttpServletResponse response)
            throws IOException {
        RgbImage picture = desk.thumbnail(desk.shootOf(directory.get(key.number())), name)
                .orElseThrow(() -> new NotFoundException(key.number() + " has no such photograph."));
        response.setContentType(MediaType.IMAGE_JPEG_VALUE);
        JpegWriter.write(picture, response.getOutputStream());
    }

    @PostMapping
    String uploadPhotograph(@PathVariable ObjectKey key, Upload upload) {
        desk.add(directory.get(key.number()), upload.path());
        return backTo(key);
    }

    @PostMapping("/remove")
    String removePhotograph(@PathVariable ObjectKey key, @RequestParam String name) {
        tray.remove(directory.get(key.number()), name);
        return backTo(key);
    }

    @PostMapping("/brief")
    String changeShootingPlan(@PathVariable ObjectKey key, BriefForm form) {
        desk.brief(directory.get(key.number()), form.brief());
        return backTo(key);
    }

    private static String backTo(ObjectKey key) {
        return "redirect:" + key.path() + "/shoot";
    }
}

package vantage.app.production.web;

import java.io.IOException;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.production.Directory;
import vantage.app.production.MeshDesk;
import vantage.app.production.Status;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Role;
import vantage.app.web.Upload;

@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/meshes")
final class MeshPages {
    private final Directory directory;
    private final MeshDesk desk;

    MeshPages(Directory directory, MeshDesk desk) {
        this.directory = directory;
        this.desk = desk;
    }

    @GetMapping
    ModelAndView meshes() {
        return new ModelAndView("objects/meshes", Map.of("campaigns", directory.campaigns()));
    }

    @PostMapping
    String uploadMesh(
            @RequestParam String campaign, @RequestParam(defaultValue = "") String units, Upload upload, Caller caller)
            throws IOException {
        desk.take(campaign, upload.path(), units, caller.name());
        return "redirect:/objects?status=" + Status.PROCESSING;
    }
}

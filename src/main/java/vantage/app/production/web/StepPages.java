package vantage.app.production.web;

import java.io.IOException;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.production.Entry;
import vantage.app.production.HandBacks;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.ontology.account.Stage;

@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/objects/{key}/steps")
final class StepPages {
    private final Finder finder;
    private final HandBacks handBacks;

    StepPages(Finder finder, HandBacks handBacks) {
        this.finder = finder;
        this.handBacks = handBacks;
    }

    @Allowed
    @GetMapping
    ModelAndView steps(@PathVariable ObjectKey key) {
        Entry object = finder.object(key);
        return new ModelAndView("objects/steps", Map.of("object", object, "offers", handBacks.of(object)));
    }

    @PostMapping("/{stage}/files")
    String uploadResult(@PathVariable ObjectKey key, @PathVariable Stage stage, Upload upload) throws IOException {
        handBacks.add(finder.object(key), stage, upload.path());
        return backTo(key, stage);
    }

    @PostMapping("/{stage}/remove")
    String removeResult(@PathVariable ObjectKey key, @PathVariable Stage stage, @RequestParam String name) {
        handBacks.remove(finder.object(key), stage, name);
        return backTo(key, stage);
    }

    @PostMapping("/{stage}")
    String handBackStep(
            @PathVariable ObjectKey key, @PathVariable Stage stage, @RequestParam String software, Caller caller) {
        handBacks.handBack(finder.object(key), stage, software, caller.name());
        return "redirect:" + key.path();
    }

    @PostMapping("/{stage}/undo")
    String takeBackStep(@PathVariable ObjectKey key, @PathVariable Stage stage, Caller caller) {
        handBacks.takeBack(finder.object(key), stage, caller.name());
        return "redirect:" + key.path();
    }

    private static String backTo(ObjectKey key, Stage stage) {
        return "redirect:" + key.path() + "/steps?step=" + stage;
    }
}

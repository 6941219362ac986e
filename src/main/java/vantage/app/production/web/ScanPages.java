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
import vantage.app.production.ScanDesk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Tab;
import vantage.app.web.Upload;

@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/objects/{key}/scans")
final class ScanPages {
    private final Finder finder;
    private final ScanDesk desk;

    ScanPages(Finder finder, ScanDesk desk) {
        this.finder = finder;
        this.desk = desk;
    }

    @Allowed
    @GetMapping
    ModelAndView scans(@PathVariable ObjectKey key) {
        Entry object = finder.object(key);
        return new ModelAndView("objects/scans", Map.of("object", object, "scans", desk.of(object)));
    }

    @PostMapping
    String uploadScan(@PathVariable ObjectKey key, Upload upload) {
        desk.add(finder.object(key), upload.path());
        return "redirect:" + Tab.SCANS.pathOf(key.number());
    }

    @PostMapping("/remove")
    String removeScan(@PathVariable ObjectKey key, @RequestParam String name) {
        desk.remove(finder.object(key), name);
        return "redirect:" + Tab.SCANS.pathOf(key.number());
    }

    @PostMapping("/clear")
    String removeAllScans(@PathVariable ObjectKey key) {
        desk.clear(finder.object(key));
        return "redirect:" + Tab.SCANS.pathOf(key.number());
    }

    @PostMapping("/process")
    String processScans(@PathVariable ObjectKey key, @RequestParam Map<String, String> chosen, Caller caller)
            throws IOException {
        desk.process(finder.object(key), chosen, caller.name());
        return "redirect:" + key.path();
    }
}

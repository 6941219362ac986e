package vantage.app.production.web;

import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.production.Albums;
import vantage.app.production.Alignments;
import vantage.app.production.Entry;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;

/** The points themselves are sent to {@link AlignmentApi} by the page's script. */
@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/objects/{key}/alignment")
final class AlignmentPages {
    private final Finder finder;
    private final Alignments alignments;
    private final Albums albums;

    AlignmentPages(Finder finder, Alignments alignments, Albums albums) {
        this.finder = finder;
        this.alignments = alignments;
        this.albums = albums;
    }

    @Allowed
    @GetMapping
    ModelAndView alignment(@PathVariable ObjectKey key) {
        Entry object = finder.object(key);
        if (albums.of(object).branch().isPhotographic()) {
            return new ModelAndView("redirect:" + key.path() + "/photographs");
        }
        return new ModelAndView("objects/alignment", Map.of("object", object, "alignment", alignments.of(object)));
    }

    @PostMapping("/drop")
    String dropScan(@PathVariable ObjectKey key, @RequestParam String scan, Caller caller) {
        alignments.drop(finder.object(key), scan, caller.name());
        return "redirect:" + key.path();
    }

    @PostMapping("/restore")
    String restoreScan(@PathVariable ObjectKey key, @RequestParam String scan, Caller caller) {
        alignments.restore(finder.object(key), scan, caller.name());
        return "redirect:" + key.path();
    }

    @PostMapping("/accept")
    String acceptAlignment(@PathVariable ObjectKey key, Caller caller) {
        alignments.accept(finder.object(key), caller.name());
        return "redirect:" + key.path();
    }
}

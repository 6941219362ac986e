package vantage.app.production.web;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.production.Album;
import vantage.app.production.Albums;
import vantage.app.production.Entry;
import vantage.app.production.Markings;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;

/** The points themselves are sent to {@link PhotographApi} by the page's script. */
@Controller
@Allowed(Role.TECHNICIAN)
@RequestMapping("/objects/{key}/photographs")
final class PhotographPages {
    private final Finder finder;
    private final Albums albums;
    private final Markings markings;

    PhotographPages(Finder finder, Albums albums, Markings markings) {
        this.finder = finder;
        this.albums = albums;
        this.markings = markings;
    }

    /** An unscaled model opens with the picking of a known distance. */
    @Allowed
    @GetMapping
    ModelAndView photographs(
            @PathVariable ObjectKey key,
            @RequestParam(required = false) Album.Task.@Nullable Kind task,
            @RequestParam(defaultValue = "") String photograph,
            Caller caller) {
        Entry object = finder.object(key);
        Album album = albums.of(object);
        Map<String, Object> model = new HashMap<>(Map.of("object", object, "album", album));
        boolean mayPick = caller.is(Role.TECHNICIAN) && object.status().isOpenToChange() && album.hasSurface();
        if (mayPick && (task != null || !album.scaled())) {
            model.put("task", albums.task(object, Objects.requireNonNullElse(task, Album.Task.Kind.SCALE), photograph));
        }
        return new ModelAndView("objects/photographs", model);
    }

    @PostMapping("/forget")
    String removePickedPoints(@PathVariable ObjectKey key, @RequestParam String photograph, Caller caller) {
        markings.forget(finder.object(key), photograph, caller.name());
        return "redirect:" + key.path();
    }
}

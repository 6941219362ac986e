package vantage.app.production.web;

import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.production.Chronicle;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.app.production.Status;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ContentPolicy;
import vantage.app.web.Notices;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Tab;

@Controller
@Allowed
@RequestMapping("/objects")
final class ObjectPages {
    private final Finder finder;
    private final Directory directory;
    private final Chronicle chronicle;
    private final Production production;

    ObjectPages(Finder finder, Directory directory, Chronicle chronicle, Production production) {
        this.finder = finder;
        this.directory = directory;
        this.chronicle = chronicle;
        this.production = production;
    }

    @GetMapping
    ModelAndView objects(
            Paging paging,
            @RequestParam(required = false) @Nullable Status status,
            @RequestParam(defaultValue = "") String campaign) {
        var filter = new Filter(paging.q(), status == null ? Set.of() : Set.of(status), campaign);
        return new ModelAndView(
                "objects/list",
                Map.of(
                        "objects",
                        paging.cut(directory.search(filter)),
                        "counts",
                        directory.counts(campaign),
                        "campaigns",
                        directory.campaigns()));
    }

    @Allowed({Role.MANAGER, Role.TECHNICIAN, Role.ADMINISTRATOR})
    @PostMapping("/retries")
    String retrySteps(@RequestParam(defaultValue = "") List<String> number, Caller caller, Notices notices) {
        if (number.isEmpty()) {
            throw new BadInputException("Tick the objects to try again.");
        }
        notices.done("objects.retried", production.retry(number, caller.name()));
        return "redirect:" + (number.size() == 1 ? Tab.PROGRESS.pathOf(number.get(0)) : "/objects");
    }

    @GetMapping("/{key}")
    ModelAndView object(
            @PathVariable ObjectKey key,
            @RequestParam(required = false) @Nullable String digitisation,
            Caller caller,
            HttpServletResponse response) {
        Entry object = finder.object(key);
        ContentPolicy.allowDiagram(response);
        Map<String, Object> model =
                new HashMap<>(Map.of("now", chronicle.now(object), "editions", chronicle.editions(object)));
        if (digitisation != null || object.status().hasScans()) {
            model.put("story", chronicle.story(finder.digitisation(key, digitisation), caller.is(Role.MANAGER)));
        }
        return new ModelAndView("objects/object", model);
    }

    /** The part of the page that changes while a step runs. Once the object rests, all of it has changed. */
    @GetMapping("/{key}/now")
    ModelAndView now(@PathVariable ObjectKey key, HttpServletResponse response) {
        Entry object = finder.object(key);
        response.setHeader("HX-Refresh", String.valueOf(!object.status().isBusy()));
        return new ModelAndView("objects/now", Map.of("now", chronicle.now(object)));
    }
}

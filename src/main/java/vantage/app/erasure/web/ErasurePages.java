package vantage.app.erasure.web;

import jakarta.servlet.http.HttpSession;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.erasure.Eraser;
import vantage.app.erasure.Erasure;
import vantage.app.erasure.Item;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.ScanDesk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** Picking and confirming are two pages. What was picked waits in the session, since it would not fit in an address. */
@Controller
@Allowed(Role.ADMINISTRATOR)
final class ErasurePages {
    private static final String PAGE = "/scans/erasure";
    private static final String PICK = "/objects/{key}" + PAGE;
    private static final String CONFIRM = "/confirm";

    private final Eraser eraser;
    private final Directory directory;
    private final ScanDesk desk;

    private record Wish(String number, Set<String> files, String reason) {}

    ErasurePages(Eraser eraser, Directory directory, ScanDesk desk) {
        this.eraser = eraser;
        this.directory = directory;
        this.desk = desk;
    }

    @GetMapping("/erasures")
    ModelAndView erasures(Paging paging) {
        return new ModelAndView("erasure/log", Map.of("erasures", eraser.log().page(paging)));
    }

    @GetMapping(PICK)
    ModelAndView pick(@PathVariable ObjectKey key) {
        Entry object = directory.get(key.number());
        return new ModelAndView(
                "erasure/pick",
                Map.of(
                        "object", object,
                        "originals", eraser.originals(object.number()),
                        "current", desk.of(object).files(),
                        "erasures", eraser.log().of(object.number())));
    }

    @PostMapping(PICK)
    String planErasure(
            @PathVariable ObjectKey key,
            @RequestParam(defaultValue = "") Set<String> file,
            @RequestParam String reason,
            HttpSession session) {
        eraser.plan(key.number(), file);
        session.setAttribute(Wish.class.getName(), new Wish(key.number(), file, Eraser.checkedReason(reason)));
        return "redirect:" + key.path() + PAGE + CONFIRM;
    }

    @GetMapping(PICK + CONFIRM)
    ModelAndView confirm(@PathVariable ObjectKey key, HttpSession session) {
        Entry object = directory.get(key.number());
        return wishFor(key, session)
                .map(wish -> new ModelAndView(
                        "erasure/confirm",
                        Map.of(
                                "object",
                                object,
                                "plan",
                                eraser.plan(wish.number(), wish.files()),
                                "reason",
                                wish.reason())))
                .orElseGet(() -> new ModelAndView("redirect:" + key.path() + PAGE));
    }

    @PostMapping(PICK + CONFIRM)
    String eraseFiles(
            @PathVariable ObjectKey key,
            @RequestParam String seal,
            @RequestParam String number,
            HttpSession session,
            Caller caller,
            Notices notices) {
        Wish wish = wishFor(key, session)
                .orElseThrow(() -> new BadInputException("No erasure waits to be confirmed. Pick the files again."));
        Erasure erasure =
                eraser.erase(key.number(), new Eraser.Order(wish.files(), wish.reason(), seal, number), caller.name());
        session.removeAttribute(Wish.class.getName());
        if (erasure.finishedAt() == null) {
            notices.warn("erasure.unfinished.text");
        } else if (erasure.files().stream().allMatch(Item::destroyed)) {
            notices.done("erasure.done");
        } else {
            notices.warn("erasure.done.shared");
        }
        return "redirect:" + key.path() + PAGE;
    }

    private static Optional<Wish> wishFor(ObjectKey key, HttpSession session) {
        return session.getAttribute(Wish.class.getName()) instanceof Wish wish
                        && wish.number().equals(key.number())
                ? Optional.of(wish)
                : Optional.empty();
    }
}

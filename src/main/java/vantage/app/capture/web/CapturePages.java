package vantage.app.capture.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.campaign.approval.Workshop;
import vantage.app.capture.live.CaptureStatus;
import vantage.app.capture.live.Openings;
import vantage.app.capture.live.Session;
import vantage.app.capture.live.Sessions;
import vantage.app.capture.live.Statuses;
import vantage.app.custody.Custody;
import vantage.app.custody.Handling;
import vantage.app.production.Entry;
import vantage.app.shoot.ShootDesk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Tab;

@Controller
@Allowed
final class CapturePages {
    private final Openings openings;
    private final Sessions sessions;
    private final Statuses statuses;
    private final Custody custody;
    private final Workshop workshop;
    private final ShootDesk shoots;

    CapturePages(
            Openings openings,
            Sessions sessions,
            Statuses statuses,
            Custody custody,
            Workshop workshop,
            ShootDesk shoots) {
        this.openings = openings;
        this.sessions = sessions;
        this.statuses = statuses;
        this.custody = custody;
        this.workshop = workshop;
        this.shoots = shoots;
    }

    /** A capture that has ended stays on show, with its verdict, until somebody asks for another. */
    @GetMapping("/objects/{key}/capture")
    ModelAndView capture(@PathVariable ObjectKey key, @RequestParam(defaultValue = "false") boolean again) {
        Entry object = openings.object(key.number());
        Handling handling = custody.of(object.number());
        Optional<Session> shown = sessions.latestOf(object.number())
                .filter(last -> last.outcome() == null || !(again || last.outcome() == Session.Outcome.ABANDONED));
        if (shown.isPresent()) {
            CaptureStatus capture = statuses.of(shown.get().id());
            return new ModelAndView("capture/live", Map.of("object", object, "handling", handling, "capture", capture));
        }
        List<Double> sidesMm = workshop.approved(object.number())
                .map(approved -> approved.item().dimensions().sidesMm())
                .orElse(List.of());
        return new ModelAndView("capture/begin", Map.of("object", object, "handling", handling, "sidesMm", sidesMm))
                .addObject("bar", openings.barTo(object, handling).orElse(""))
                .addObject("photographic", shoots.isPhotographic(object.number()))
                .addObject("offers", openings.offers(handling));
    }

    @Allowed(Role.TECHNICIAN)
    @PostMapping("/objects/{key}/capture")
    String beginCapture(@PathVariable ObjectKey key, Openings.Wish wish, Caller caller) {
        openings.begin(key.number(), wish, caller.name());
        return "redirect:" + Tab.CAPTURE.pathOf(key.number());
    }

    /** The parts of the page that change. */
    @GetMapping("/captures/{id}/parts")
    ModelAndView parts(@PathVariable String id) {
        CaptureStatus capture = statuses.of(id);
        return new ModelAndView("capture/parts", Map.of("capture", capture, "handling", custody.of(capture.object())));
    }
}

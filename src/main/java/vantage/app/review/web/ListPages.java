package vantage.app.review.web;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.publication.Access;
import vantage.app.publication.Holdings;
import vantage.app.publication.Register;
import vantage.app.publication.Status;
import vantage.app.review.Bulk;
import vantage.app.review.Queue;
import vantage.app.review.Reviews;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;

/** The registrar's two lists, what waits and what is approved. A bulk act reloads the list as it was. */
@Controller
@Allowed(Role.REGISTRAR)
final class ListPages {
    private final Queue queue;
    private final Bulk bulk;
    private final Holdings holdings;
    private final Register register;
    private final Reviews reviews;

    ListPages(Queue queue, Bulk bulk, Holdings holdings, Register register, Reviews reviews) {
        this.queue = queue;
        this.bulk = bulk;
        this.holdings = holdings;
        this.register = register;
        this.reviews = reviews;
    }

    @GetMapping("/reviews")
    ModelAndView reviews(
            Paging paging, @RequestParam(defaultValue = "") String campaign, @RequestParam Queue.@Nullable Need need) {
        return new ModelAndView(
                "review/queue",
                Map.of(
                        "models", queue.list(paging, campaign, need),
                        "campaigns", queue.campaigns(),
                        "settings", register.settings()));
    }

    @PostMapping("/reviews/approve")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void approveModels(@RequestParam(defaultValue = "") List<String> number, Caller caller, Notices notices) {
        tell(bulk.approve(number, caller.name()), "reviews.approved", notices);
    }

    @PostMapping("/reviews/fix")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void fixRecords(
            @RequestParam(defaultValue = "") List<String> number,
            @RequestParam(defaultValue = "false") boolean replace,
            @RequestParam Map<String, String> texts,
            Notices notices) {
        tell(bulk.fix(number, ReviewForm.filled(texts), replace), "reviews.changed", notices);
    }

    @GetMapping("/publishing")
    ModelAndView publishing(
            Paging paging, @RequestParam(defaultValue = "") String campaign, @RequestParam @Nullable Status status) {
        // Asked first, so that an object whose files are finished meanwhile is counted twice rather than missed.
        Map<String, Object> model = new HashMap<>(Map.of("underWay", reviews.underWay()));
        model.put("holdings", holdings.page(new Holdings.Filter(status, campaign, paging.q()), paging));
        model.put("counts", holdings.countByStatus());
        model.put("campaigns", holdings.campaigns());
        model.put("settings", register.settings());
        return new ModelAndView("review/publishing", model);
    }

    @PostMapping("/publishing/access")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changeAccess(
            @RequestParam(defaultValue = "") List<String> number,
            @RequestParam Access access,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate embargoUntil,
            Notices notices,
            Trail trail) {
        Bulk.Outcome outcome = bulk.allow(number, access, embargoUntil);
        tell(Disclosures.note(trail, number, access, embargoUntil, outcome), "reviews.changed", notices);
    }

    /** Objects that were passed over for the same reason share a notice. */
    private static void tell(Bulk.Outcome outcome, String doneKey, Notices notices) {
        if (outcome.done() > 0) {
            notices.done(doneKey, outcome.done());
        }
        outcome.refused().stream()
                .collect(Collectors.groupingBy(
                        Bulk.Refusal::reason, Collectors.mapping(Bulk.Refusal::number, Collectors.joining(", "))))
                .forEach((reason, numbers) -> notices.warn("reviews.passedOver", numbers, reason));
    }
}

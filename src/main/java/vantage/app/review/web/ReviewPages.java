package vantage.app.review.web;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.publication.Access;
import vantage.app.publication.Holdings;
import vantage.app.publication.Register;
import vantage.app.publication.Turn;
import vantage.app.review.Queue;
import vantage.app.review.Reviews;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Tab;
import vantage.app.web.Trail;

/** An object's Review tab. It is one form, so that approving can never leave a hold or an edit unsaved. */
@Controller
@Allowed(Role.REGISTRAR)
@RequestMapping("/objects/{key}/review")
final class ReviewPages {
    private final Reviews reviews;
    private final Register register;
    private final Holdings holdings;
    private final Queue queue;

    /**
     * The form, but for its texts.
     *
     * @param version of the description; absent while there is no model to describe
     * @param model the hash of the web model that is shown; absent unless it waits for a verdict
     */
    record Choices(
            Access access,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
            LocalDate embargoUntil,

            @Nullable String accessShown,
            @Nullable Integer version,
            @Nullable String model,
            @Nullable Turn turn) {}

    ReviewPages(Reviews reviews, Register register, Holdings holdings, Queue queue) {
        this.reviews = reviews;
        this.register = register;
        this.holdings = holdings;
        this.queue = queue;
    }

    @Allowed
    @GetMapping
    ModelAndView review(@PathVariable ObjectKey key) {
        Map<String, Object> model = new HashMap<>(Map.of("object", reviews.object(key.number())));
        model.put("settings", register.settings());
        model.put("holding", holdings.of(key.number()));
        reviews.of(key.number()).ifPresent(review -> model.put("review", review));
        return new ModelAndView(model.containsKey("review") ? "review/object" : "review/unmade", model);
    }

    @Allowed
    @GetMapping("/{name}")
    ResponseEntity<Resource> file(@PathVariable ObjectKey key, @PathVariable String name) {
        Path file = reviews.file(key.number(), name);
        return ResponseEntity.ok()
                .contentType(MediaTypeFactory.getMediaType(name).orElse(MediaType.APPLICATION_OCTET_STREAM))
                .cacheControl(CacheControl.noCache().cachePrivate())
                .eTag(String.valueOf(file.getFileName()))
                .body(new FileSystemResource(file));
    }

    @PostMapping
    String saveReview(
            @PathVariable ObjectKey key,
            Choices choices,
            @RequestParam Map<String, String> texts,
            Notices notices,
            Trail trail) {
        String number = reviews.object(key.number()).number();
        register.together(number, () -> save(number, choices, texts, trail));
        notices.done("review.saved");
        return "redirect:" + Tab.REVIEW.pathOf(number);
    }

    @PostMapping("/approve")
    String approveModel(
            @PathVariable ObjectKey key,
            Choices choices,
            @RequestParam Map<String, String> texts,
            Caller caller,
            Notices notices,
            Trail trail) {
        String number = reviews.object(key.number()).number();
        String next = onwardsFrom(number, "/publishing");
        register.together(number, () -> {
            save(number, choices, texts, trail);
            reviews.approve(number, choices.model(), caller.name());
        });
        notices.done("review.approved", number);
        return next;
    }

    @PostMapping("/send-back")
    String sendModelBack(@PathVariable ObjectKey key, @RequestParam String reason, Caller caller, Notices notices) {
        String next = onwardsFrom(key.number(), "/reviews");
        reviews.sendBack(key.number(), reason, caller.name());
        notices.done("review.sentBack", key.number());
        return next;
    }

    /** Asked before the verdict, while the object still has its place in the list. */
    private String onwardsFrom(String number, String whenNoneWaits) {
        return "redirect:" + queue.after(number).map(Tab.REVIEW::pathOf).orElse(whenNoneWaits);
    }

    private void save(String number, Choices choices, Map<String, String> texts, Trail trail) {
        if (choices.access() == null
                || !ReviewForm.accessShown(holdings.of(number)).equals(choices.accessShown())) {
            throw new BadInputException("Someone has changed who may see this object since you opened it, so nothing"
                    + " was saved. Open it again in a new tab to see how it stands.");
        }
        Disclosures.note(trail, number, choices.access(), choices.embargoUntil());
        reviews.allow(number, choices.access(), choices.embargoUntil());
        if (choices.version() != null) {
            reviews.describe(number, ReviewForm.edit(texts, choices.version()));
        }
        if (choices.turn() != null) {
            reviews.standUpright(number, choices.model(), choices.turn());
        }
    }
}

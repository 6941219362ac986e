package vantage.app.review.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.publication.Access;
import vantage.app.publication.Edit;
import vantage.app.publication.Holding;
import vantage.app.publication.Turn;
import vantage.app.review.Review;
import vantage.app.review.Reviews;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.app.web.Trail;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Surface;
import vantage.ontology.edm.Tiers;

@RestController
@Allowed(Role.REGISTRAR)
@RequestMapping("/api/objects/{key}/review")
@Tag(name = "Reviews")
final class ReviewApi {
    private final Reviews reviews;

    record ModelUnderReview(
            boolean awaitsVerdict,
            String modelSha256,
            Turn turn,
            Surface surface,
            List<String> concerns,
            int version,
            Map<String, String> values,
            Map<String, Map<String, String>> translations,
            List<Finding> findings,
            Tiers tiers,
            Holding publication) {}

    record DescriptionChange(
            @Nullable Map<String, @Nullable String> values,
            @Nullable Map<String, Map<String, @Nullable String>> translations,
            @Nullable Integer version) {}

    record AccessChange(Access access, @Nullable LocalDate embargoUntil) {}

    record ModelApproval(@Nullable String modelSha256) {}

    record SendingBack(String reason) {}

    ReviewApi(Reviews reviews) {
        this.reviews = reviews;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "An object's latest model, with its description, the faults in that, and the predicted tiers")
    ModelUnderReview review(@PathVariable ObjectKey key) {
        Review review =
                reviews.of(key.number()).orElseThrow(() -> new NotFoundException(key.number() + " has no model yet."));
        Map<String, Map<String, String>> translations = new TreeMap<>();
        review.sheet().written().translations().forEach((code, texts) -> translations.put(code, Spelt.of(texts)));
        return new ModelUnderReview(
                review.awaitsVerdict(),
                review.model().sha256(),
                review.turn(),
                review.surface(),
                review.concerns(),
                review.sheet().version(),
                Spelt.of(review.sheet().written().values()),
                translations,
                review.findings(),
                review.tiers(),
                review.holding());
    }

    @PatchMapping("/description")
    @Operation(
            summary = "Change the description. A published record follows",
            description =
                    "Only the fields in values change, and an empty text clears one. Translations, if given, replace"
                            + " all that there are. With a version, the change is refused if someone has made another since.")
    ModelUnderReview changeDescription(@PathVariable ObjectKey key, @RequestBody DescriptionChange change) {
        var translations = change.translations() == null ? null : Spelt.translations(change.translations());
        reviews.describe(key.number(), new Edit(Spelt.fields(change.values()), translations, change.version()));
        return review(key);
    }

    @PutMapping("/turn")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Stand a waiting model upright, by a quaternion that turns its web model")
    void standModelUpright(@PathVariable ObjectKey key, @RequestBody Turn turn) {
        reviews.standUpright(key.number(), null, turn);
    }

    @PutMapping("/access")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Embargo, hold, withdraw or open an object")
    void changeAccess(@PathVariable ObjectKey key, @RequestBody AccessChange change, Trail trail) {
        Disclosures.note(trail, key.number(), change.access(), change.embargoUntil());
        reviews.allow(key.number(), change.access(), change.embargoUntil());
    }

    @PostMapping("/approve")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Approve a model, which is then published in the background")
    void approveModel(
            @PathVariable ObjectKey key, @RequestBody(required = false) @Nullable ModelApproval seen, Caller caller) {
        reviews.approve(key.number(), seen == null ? null : seen.modelSha256(), caller.name());
    }

    @PostMapping("/send-back")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Send a model back to the technicians")
    void sendModelBack(@PathVariable ObjectKey key, @RequestBody SendingBack why, Caller caller) {
        reviews.sendBack(key.number(), why.reason(), caller.name());
    }
}

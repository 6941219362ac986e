package vantage.app.review.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.publication.Access;
import vantage.app.publication.Holding;
import vantage.app.publication.Holdings;
import vantage.app.publication.Status;
import vantage.app.review.Bulk;
import vantage.app.review.Queue;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;
import vantage.ontology.terms.Rights;

@RestController
@Allowed(Role.REGISTRAR)
@RequestMapping("/api")
@Tag(name = "Reviews")
final class ListApi {
    private final Queue queue;
    private final Bulk bulk;
    private final Holdings holdings;

    record BulkApproval(List<String> numbers) {}

    record BulkFix(
            List<String> numbers,
            Map<String, @Nullable String> values,
            @Nullable Boolean replace) {}

    record BulkAccess(
            List<String> numbers, Access access, @Nullable LocalDate embargoUntil) {}

    record RightsStatement(String uri, String title, Rights.Reuse reuse) {}

    ListApi(Queue queue, Bulk bulk, Holdings holdings) {
        this.queue = queue;
        this.bulk = bulk;
        this.holdings = holdings;
    }

    @GetMapping("/reviews")
    @Operation(summary = "The models that wait for a registrar, with what each record lacks")
    Paged<Queue.Waiting> reviews(
            Paging paging, @RequestParam(defaultValue = "") String campaign, @RequestParam Queue.@Nullable Need need) {
        return queue.list(paging, campaign, need);
    }

    @PostMapping("/reviews/approve")
    @Operation(summary = "Approve several models. One with a fault in its record, or a doubt, is passed over")
    Bulk.Outcome approveModels(@RequestBody BulkApproval chosen, Caller caller) {
        return bulk.approve(chosen.numbers(), caller.name());
    }

    @PostMapping("/reviews/fix")
    @Operation(
            summary = "Set fields of several descriptions: where they are empty or faulty, or with replace everywhere")
    Bulk.Outcome fixRecords(@RequestBody BulkFix fix) {
        return bulk.fix(fix.numbers(), Spelt.fields(fix.values()), Boolean.TRUE.equals(fix.replace()));
    }

    @GetMapping("/rights")
    @Operation(summary = "The licences and rights statements that Europeana accepts")
    List<RightsStatement> rights() {
        return Rights.offered().stream()
                .map(rights -> new RightsStatement(rights.uri(), rights.title(), rights.reuse()))
                .toList();
    }

    @GetMapping("/publishing")
    @Operation(summary = "The approved objects: published, embargoed, held as sensitive or withdrawn")
    Paged<Holding> publishing(
            Paging paging, @RequestParam(defaultValue = "") String campaign, @RequestParam @Nullable Status status) {
        return holdings.page(new Holdings.Filter(status, campaign, paging.q()), paging);
    }

    @PostMapping("/publishing/access")
    @Operation(summary = "Embargo, hold, withdraw or open several objects")
    Bulk.Outcome changeAccess(@RequestBody BulkAccess change, Trail trail) {
        Bulk.Outcome outcome = bulk.allow(change.numbers(), change.access(), change.embargoUntil());
        return Disclosures.note(trail, change.numbers(), change.access(), change.embargoUntil(), outcome);
    }
}

package vantage.app.campaign.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.campaign.live.Bulk;
import vantage.app.campaign.live.Dossier;
import vantage.app.campaign.live.Roster;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** The objects of a campaign. A change is made to all that it names or to none, and the campaign is planned again. */
@RestController
@Allowed(Role.MANAGER)
@RequestMapping("/api")
@Tag(name = "Campaigns")
final class PlannedObjectApi {
    private final Desk desk;
    private final Bulk bulk;

    /** Each detail is typed as in a cell of a spreadsheet. */
    record Correcting(List<String> objects, Map<Detail, String> details) {}

    /** The set-up "aside" leaves the objects out of the plan, and "advice" ends an override. */
    record Overriding(List<String> objects, String setUp, String why) {}

    record Restricting(List<String> objects, Prohibition.Kind kind, String why) {}

    record Withdrawing(List<String> objects) {}

    PlannedObjectApi(Desk desk, Bulk bulk) {
        this.desk = desk;
        this.bulk = bulk;
    }

    @GetMapping("/campaigns/{id}/objects")
    @Operation(summary = "Search a campaign's objects")
    Paged<Roster.Row> list(@PathVariable String id, @ParameterObject Sieve sieve, Paging paging) {
        return paging.cut(sieve.of(desk.situation(id), paging));
    }

    @GetMapping("/objects/{key}/plan")
    @Operation(summary = "Read the plan for an object: the nine criteria, and why each option lost")
    Dossier show(@PathVariable ObjectKey key, @RequestParam(defaultValue = "") String campaign) {
        return desk.dossier(key, campaign);
    }

    @PostMapping("/campaigns/{id}/corrections")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Correct what the spreadsheet says of objects")
    CampaignView correctObjects(@PathVariable String id, @RequestBody Correcting asked, Caller caller) {
        bulk.correct(desk.campaign(id), asked.objects(), asked.details(), caller.name());
        return CampaignView.of(desk.situation(id));
    }

    @PostMapping("/campaigns/{id}/overrides")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary =
                    "Choose another set-up for objects, \"aside\" to leave them out, or \"advice\". No veto can be overridden")
    CampaignView overrideAdvice(@PathVariable String id, @RequestBody Overriding asked, Caller caller) {
        bulk.override(desk.campaign(id), asked.objects(), asked.setUp(), caller.name(), asked.why());
        return CampaignView.of(desk.situation(id));
    }

    @PostMapping("/campaigns/{id}/restrictions")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Add a restriction to objects. Only a conservator can lift it")
    CampaignView addRestriction(@PathVariable String id, @RequestBody Restricting asked, Caller caller) {
        bulk.restrict(desk.campaign(id), asked.objects(), Prohibition.of(asked.kind()), caller.name(), asked.why());
        return CampaignView.of(desk.situation(id));
    }

    @PostMapping("/campaigns/{id}/withdrawals")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Take back the approval of objects that are not finished")
    CampaignView withdrawApproval(@PathVariable String id, @RequestBody Withdrawing asked) {
        bulk.withdraw(desk.campaign(id), asked.objects());
        return CampaignView.of(desk.situation(id));
    }
}

package vantage.app.campaign.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.KeptPlan;
import vantage.app.campaign.live.Planning;
import vantage.app.campaign.live.Situation;
import vantage.app.plan.output.Digest;
import vantage.app.schedule.Limits;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;

/** Campaigns and their plans. A change is answered at once, and is done when the campaign has no activity left. */
@RestController
@Allowed(Role.MANAGER)
@RequestMapping("/api/campaigns")
@Tag(
        name = "Campaigns",
        description = "A campaign goes by its id or its name. After a change, ask for it until its activity is null.")
final class CampaignApi {
    private final Desk desk;
    private final Planning planning;

    /** A plan without its objects, which are listed page by page. */
    record PlanView(
            String edition,
            Instant madeAt,
            int toApprove,
            int toWithdraw,
            Digest summary,
            List<KeptPlan.Tried> whatIfs) {}

    /** The edition of the plan that was looked at. */
    record Assent(String edition) {}

    record Naming(String name) {}

    CampaignApi(Desk desk, Planning planning) {
        this.desk = desk;
        this.planning = planning;
    }

    @GetMapping
    @Operation(summary = "List the campaigns")
    Paged<CampaignView> list(Paging paging) {
        return desk.list(paging).map(CampaignView::of);
    }

    @GetMapping("/{id}")
    @Operation(summary = "See where a campaign stands")
    CampaignView show(@PathVariable String id) {
        return CampaignView.of(desk.situation(id));
    }

    @GetMapping("/{id}/plan")
    @Operation(summary = "Read its plan: totals, risks, schedule and what-ifs")
    PlanView plan(@PathVariable String id) {
        KeptPlan plan = Optional.ofNullable(desk.situation(id).plan()).orElseThrow(Desk::noPlan);
        return new PlanView(
                plan.edition(),
                plan.madeAt(),
                plan.toApprove().size(),
                plan.toWithdraw(),
                plan.digest(),
                plan.whatIfs());
    }

    @GetMapping("/{id}/problems")
    @Operation(summary = "List the problems of its spreadsheet")
    Paged<Situation.Finding> problems(@PathVariable String id, Paging paging) {
        return Desk.findings(desk.situation(id), paging);
    }

    @GetMapping("/{id}/workbook")
    @Operation(summary = "Download its plan as a workbook")
    ResponseEntity<Resource> workbook(@PathVariable String id) {
        return desk.workbook(id);
    }

    @PostMapping("/{id}/plan")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Plan again, from what has been finished and the hours that it took")
    CampaignView planAgain(@PathVariable String id) {
        planning.planAgain(desk.campaign(id));
        return show(id);
    }

    @PutMapping("/{id}/limits")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Set its start, budget and deadline")
    CampaignView setBudgetAndDates(@PathVariable String id, @RequestBody Limits limits) {
        planning.limit(desk.campaign(id), limits);
        return show(id);
    }

    @PutMapping("/{id}/name")
    @Operation(summary = "Rename it, unless a model is approved under its name")
    CampaignView renameCampaign(@PathVariable String id, @RequestBody Naming naming) {
        return show(planning.rename(desk.campaign(id), naming.name()).id());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete it, unless it holds anybody's work")
    void deleteCampaign(@PathVariable String id, Trail trail) {
        Campaign campaign = desk.campaign(id);
        trail.concerns(campaign.name());
        planning.delete(campaign);
    }

    @PostMapping("/{id}/shared-equipment")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Plan it with the shared equipment, in place of a file of its own")
    CampaignView useSharedEquipment(@PathVariable String id) {
        planning.shareEquipment(desk.campaign(id));
        return show(id);
    }

    @PostMapping("/{id}/what-ifs")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Try one change beside the plan. The answer joins the plan's what-ifs")
    CampaignView tryWhatIf(@PathVariable String id, @RequestBody Question question) {
        planning.tryOut(desk.campaign(id), question.whatIf());
        return show(id);
    }

    @PostMapping("/{id}/approval")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Approve one edition of the plan. Any other is refused")
    CampaignView approvePlan(@PathVariable String id, @RequestBody Assent assent, Caller caller) {
        planning.approve(desk.campaign(id), assent.edition(), caller.name());
        return show(id);
    }
}

package vantage.app.campaign.web;

import java.util.Map;
import org.springframework.core.io.Resource;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.Board;
import vantage.app.campaign.live.Planning;
import vantage.app.campaign.live.Situation;
import vantage.app.campaign.rounds.Housekeeping;
import vantage.app.plan.Typed;
import vantage.app.schedule.Limits;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;

/** The list of campaigns, and the pages that show and change a campaign as a whole. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/campaigns")
final class CampaignPages {
    private final Desk desk;
    private final Board board;
    private final Planning planning;
    private final Housekeeping housekeeping;

    CampaignPages(Desk desk, Board board, Planning planning, Housekeeping housekeeping) {
        this.desk = desk;
        this.board = board;
        this.planning = planning;
        this.housekeeping = housekeeping;
    }

    @GetMapping
    String list(Paging paging, Model model) {
        model.addAttribute("campaigns", desk.list(paging));
        return "campaign/list";
    }

    @GetMapping("/{id}")
    String plan(@PathVariable String id, Model model) {
        model.addAttribute("situation", desk.situation(id));
        return "campaign/plan";
    }

    @Allowed
    @GetMapping("/{id}/activity")
    String activity(@PathVariable String id, Model model) {
        Campaign campaign = desk.campaign(id);
        model.addAttribute("campaign", campaign).addAttribute("activity", board.activity(campaign));
        return "campaign/activity";
    }

    @GetMapping("/{id}/problems")
    String problems(@PathVariable String id, Paging paging, Model model) {
        Situation situation = desk.situation(id);
        model.addAttribute("situation", situation).addAttribute("findings", Desk.findings(situation, paging));
        return "campaign/problems";
    }

    @GetMapping("/{id}/what-if")
    String whatIfs(@PathVariable String id, Model model) {
        Situation situation = desk.situation(id);
        model.addAttribute("situation", situation)
                .addAttribute("institution", board.institutionOf(situation.campaign()));
        return "campaign/whatIf";
    }

    @GetMapping("/{id}/settings")
    String settings(@PathVariable String id, Model model) {
        Situation situation = desk.situation(id);
        model.addAttribute("situation", situation)
                .addAttribute(
                        "againstRenaming",
                        housekeeping.againstRenaming(situation.campaign()).orElse(null))
                .addAttribute(
                        "againstDeleting",
                        housekeeping.againstDeleting(situation.campaign()).orElse(null));
        return "campaign/settings";
    }

    @GetMapping("/{id}/workbook")
    ResponseEntity<Resource> workbook(@PathVariable String id) {
        return desk.workbook(id);
    }

    @PostMapping("/{id}/approval")
    String approvePlan(@PathVariable String id, @RequestParam String edition, Caller caller) {
        Campaign campaign = desk.campaign(id);
        planning.approve(campaign, edition, caller.name());
        return desk.onTo(CampaignTab.PLAN, campaign);
    }

    @PostMapping("/{id}/plan")
    String planAgain(@PathVariable String id) {
        Campaign campaign = desk.campaign(id);
        planning.planAgain(campaign);
        return desk.onTo(CampaignTab.PLAN, campaign);
    }

    @PostMapping("/{id}/what-if")
    String tryWhatIf(@PathVariable String id, @RequestParam Question.Kind kind, @RequestParam String value) {
        Campaign campaign = desk.campaign(id);
        planning.tryOut(campaign, new Question(kind, value).whatIf());
        return desk.onTo(CampaignTab.WHAT_IF, campaign);
    }

    @PostMapping("/{id}/limits")
    String setBudgetAndDates(@PathVariable String id, @RequestParam Map<String, String> form) {
        Campaign campaign = desk.campaign(id);
        Limits typed = limitsIn(form, "");
        planning.limit(campaign, limitsIn(form, "shown."), typed);
        return desk.onTo(CampaignTab.PLAN, campaign);
    }

    @PostMapping("/{id}/name")
    String renameCampaign(@PathVariable String id, @RequestParam String name) {
        return desk.onTo(CampaignTab.SETTINGS, planning.rename(desk.campaign(id), name));
    }

    @PostMapping("/{id}/deletion")
    String deleteCampaign(@PathVariable String id, Notices notices, Trail trail) {
        Campaign campaign = desk.campaign(id);
        trail.concerns(campaign.name());
        planning.delete(campaign);
        notices.done("campaign.deleted", campaign.name());
        return "redirect:/campaigns";
    }

    @PostMapping("/{id}/shared-equipment")
    String useSharedEquipment(@PathVariable String id) {
        Campaign campaign = desk.campaign(id);
        planning.shareEquipment(campaign);
        return desk.onTo(CampaignTab.PLAN, campaign);
    }

    private static Limits limitsIn(Map<String, String> form, String prefix) {
        String budget = form.getOrDefault(prefix + "budget", "");
        String deadline = form.getOrDefault(prefix + "deadline", "");
        return new Limits(
                Typed.day(form.getOrDefault(prefix + "start", ""), "First day of work"),
                budget.isBlank() ? null : Typed.money(budget, "Budget"),
                deadline.isBlank() ? null : Typed.day(deadline, "Deadline"));
    }
}

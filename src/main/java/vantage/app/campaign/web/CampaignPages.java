package vantage.app.campaign.web;

import org.springframework.core.io.Resource;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import vantage.app.campaign.Board;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Planning;
import vantage.app.campaign.Situation;
import vantage.app.plan.Typed;
import vantage.app.schedule.Limits;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** The list of campaigns, and the pages that show and change a campaign as a whole. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/campaigns")
final class CampaignPages {
    private final Desk desk;
    private final Board board;
    private final Planning planning;

    CampaignPages(Desk desk, Board board, Planning planning) {
        this.desk = desk;
        this.board = board;
        this.planning = planning;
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
        model.addAttribute("situation", desk.situation(id));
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
    String setBudgetAndDates(
            @PathVariable String id,
            @RequestParam String start,
            @RequestParam String budget,
            @RequestParam String deadline) {
        Campaign campaign = desk.campaign(id);
        planning.limit(
                campaign,
                new Limits(
                        Typed.day(start, "Start"),
                        budget.isBlank() ? null : Typed.money(budget, "Budget"),
                        deadline.isBlank() ? null : Typed.day(deadline, "Deadline")));
        return desk.onTo(CampaignTab.PLAN, campaign);
    }

    @PostMapping("/{id}/shared-equipment")
    String useSharedEquipment(@PathVariable String id) {
        Campaign campaign = desk.campaign(id);
        planning.shareEquipment(campaign);
        return desk.onTo(CampaignTab.PLAN, campaign);
    }
}

package vantage.app.dashboard;

import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.campaign.live.Situation;
import vantage.app.campaign.web.Desk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Role;

/** A campaign's dashboard. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/campaigns/{id}/dashboard")
final class DashboardPages {
    private final Desk desk;
    private final Dashboards dashboards;

    DashboardPages(Desk desk, Dashboards dashboards) {
        this.desk = desk;
        this.dashboards = dashboards;
    }

    @GetMapping
    String show(@PathVariable String id, Model model) {
        Situation situation = desk.situation(id);
        model.addAttribute("situation", situation).addAttribute("dashboard", dashboards.of(situation));
        return "dashboard/page";
    }

    @PostMapping("/retry")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void retryFailedSteps(
            @PathVariable String id,
            @RequestParam(defaultValue = "") List<String> object,
            Caller caller,
            Notices notices) {
        notices.done("dashboard.retried", dashboards.retry(desk.campaign(id), object, caller.name()));
    }
}

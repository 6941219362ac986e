package vantage.app.dashboard;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.campaign.web.Desk;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/** A campaign's dashboard, for programs. Its Gantt chart is in the plan. */
@RestController
@Allowed(Role.MANAGER)
@RequestMapping("/api/campaigns/{id}/dashboard")
@Tag(name = "Campaigns")
final class DashboardApi {
    private final Desk desk;
    private final Dashboards dashboards;

    record Retried(int retried) {}

    DashboardApi(Desk desk, Dashboards dashboards) {
        this.desk = desk;
        this.dashboards = dashboards;
    }

    @GetMapping
    @Operation(summary = "See hours and cost against the plan, views saved, where objects wait, and incidents")
    Dashboard show(@PathVariable String id) {
        return dashboards.of(desk.situation(id));
    }

    @PostMapping("/retry")
    @Operation(summary = "Try the failed steps of these objects again, or of all the campaign's")
    Retried retryFailedSteps(
            @PathVariable String id, @RequestParam(defaultValue = "") List<String> object, Caller caller) {
        return new Retried(dashboards.retry(desk.campaign(id), object, caller.name()));
    }
}

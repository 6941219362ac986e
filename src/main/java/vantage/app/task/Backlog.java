package vantage.app.task;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Campaigns;
import vantage.app.custody.Conservation;
import vantage.app.custody.LookUp;
import vantage.app.custody.Referral;
import vantage.app.production.Entry;
import vantage.app.web.ObjectKey;
import vantage.app.web.Tab;

/** Everything that waits for anybody, gathered from those who own each fact. */
@Component
final class Backlog {
    private final ObjectTasks objects;
    private final Campaigns campaigns;
    private final Conservation conservation;
    private final PlanReader plans;
    private final LookUp lookUp;

    Backlog(ObjectTasks objects, Campaigns campaigns, Conservation conservation, PlanReader plans, LookUp lookUp) {
        this.objects = objects;
        this.campaigns = campaigns;
        this.conservation = conservation;
        this.plans = plans;
        this.lookUp = lookUp;
    }

    /** Those of these kinds, the most pressing first. */
    List<Task> of(Set<Kind> kinds) {
        List<Task> tasks = new ArrayList<>();
        if (kinds.contains(Kind.CONDITION) || kinds.contains(Kind.QUERY)) {
            conservation.waiting().stream()
                    .map(this::referred)
                    .sorted(Comparator.comparing(Task::kind))
                    .forEach(tasks::add);
        }
        if (kinds.contains(Kind.UNREAD)) {
            plans.unread().stream()
                    .flatMap(number -> lookUp.listed(number).stream())
                    .forEach(object -> tasks.add(unread(object)));
        }
        if (kinds.contains(Kind.PLAN)) {
            campaigns.awaitingApproval().forEach(campaign -> tasks.add(plan(campaign)));
        }
        tasks.addAll(objects.all());
        tasks.removeIf(task -> !kinds.contains(task.kind()));
        return tasks;
    }

    private Task referred(Referral referral) {
        Kind kind = referral.restriction() == null ? Kind.CONDITION : Kind.QUERY;
        Optional<Entry> object = lookUp.listed(referral.number());
        return new Task(
                kind + "-" + referral.id(),
                kind,
                referral.number(),
                object.map(Entry::title).orElse(""),
                object.map(Entry::campaign).orElse(null),
                Tab.HANDLING.pathOf(referral.number()),
                referral.raisedAt(),
                referral.remark(),
                null);
    }

    private static Task unread(Entry object) {
        String number = object.number();
        return new Task(
                Kind.UNREAD + "-" + ObjectKey.ofNumber(number),
                Kind.UNREAD,
                number,
                object.title(),
                object.campaign(),
                Tab.HANDLING.pathOf(number),
                null,
                null,
                null);
    }

    private static Task plan(Campaign campaign) {
        return new Task(
                Kind.PLAN + "-" + campaign.id(),
                Kind.PLAN,
                "",
                campaign.name(),
                campaign.name(),
                "/campaigns/" + campaign.id(),
                null,
                null,
                null);
    }
}

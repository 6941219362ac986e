package vantage.app.task;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.capture.live.Session;
import vantage.app.capture.live.Sessions;
import vantage.app.custody.Conservation;
import vantage.app.custody.LookUp;
import vantage.app.custody.Referral;
import vantage.app.production.Entry;
import vantage.app.web.ObjectKey;
import vantage.app.web.Tab;

/** Everything that waits for anybody, gathered from those who own each fact. */
@Component
final class Backlog {
    private static final Set<Kind> ANSWERED_BY_CAPTURE = EnumSet.of(Kind.SCAN, Kind.RESCAN, Kind.ALIGN, Kind.SENT_BACK);

    private final ObjectTasks objects;
    private final Campaigns campaigns;
    private final Conservation conservation;
    private final PlanReader plans;
    private final LookUp lookUp;
    private final Sessions captures;

    Backlog(
            ObjectTasks objects,
            Campaigns campaigns,
            Conservation conservation,
            PlanReader plans,
            LookUp lookUp,
            Sessions captures) {
        this.objects = objects;
        this.campaigns = campaigns;
        this.conservation = conservation;
        this.plans = plans;
        this.lookUp = lookUp;
        this.captures = captures;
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
        tasks.addAll(production());
        tasks.removeIf(task -> !kinds.contains(task.kind()));
        return tasks;
    }

    /** The captures under way, and then the tasks of objects but for those that a capture carries on. */
    private List<Task> production() {
        List<Session> underWay = captures.underWay();
        Set<String> onRigs = underWay.stream().map(Session::number).collect(Collectors.toSet());
        Map<String, String> carriedOn = new HashMap<>();
        List<Task> tasks = new ArrayList<>();
        for (Task task : objects.all()) {
            if (onRigs.contains(task.number()) && ANSWERED_BY_CAPTURE.contains(task.kind())) {
                carriedOn.put(task.number(), task.id());
            } else {
                tasks.add(task);
            }
        }
        tasks.addAll(
                0,
                underWay.stream()
                        .map(session -> capture(session, carriedOn.get(session.number())))
                        .toList());
        return tasks;
    }

    /** It stands in for the task that it carries on, if there is one, and has its id, so that a claim goes with it. */
    private Task capture(Session session, @Nullable String carriedOn) {
        Optional<Entry> object = lookUp.listed(session.number());
        return new Task(
                Objects.requireNonNullElse(carriedOn, Kind.CAPTURE + "-" + session.id()),
                Kind.CAPTURE,
                session.number(),
                object.map(Entry::title).orElse(""),
                object.map(Entry::campaign).orElse(null),
                Tab.CAPTURE.pathOf(session.number()),
                session.begunAt(),
                session.begunBy(),
                session.trouble(),
                null);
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
                referral.who(),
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
                null,
                null);
    }
}

package vantage.app.task;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.inventory.Care;
import vantage.app.inventory.Prohibition;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** One person's view of what waits, and the taking and handing back of tasks. A claim informs others and bars nobody. */
@Component
public final class Tasks {
    private final Backlog backlog;
    private final ClaimTable claims;
    private final PlanReader plans;
    private final Directory directory;
    private final TransactionTemplate transactions;

    /** Who has a task, in the order in which they are listed. */
    public enum Whose {
        MINE,
        FREE,
        /** A manager sees those of every role, so as to free what somebody who is away has taken. */
        OTHERS
    }

    /** Which tasks to list. Null or empty is any. */
    public record Sought(
            @Nullable Kind kind,
            @Nullable Whose whose,
            @Nullable String campaign) {}

    /**
     * A task as it is listed.
     *
     * @param location of its object in the store
     */
    public record Row(
            Task task, @Nullable Claim claim, @Nullable String location, List<Prohibition> restrictions) {}

    Tasks(Backlog backlog, ClaimTable claims, PlanReader plans, Directory directory, TransactionTemplate transactions) {
        this.backlog = backlog;
        this.claims = claims;
        this.plans = plans;
        this.directory = directory;
        this.transactions = transactions;
    }

    /** What waits for the caller's roles: their own first, then what is free, then what others have taken. */
    public Paged<Row> list(Caller caller, Sought sought, Paging paging) {
        Map<String, Claim> taken = claims.all();
        boolean overseeing = sought.whose() == Whose.OTHERS && caller.is(Role.MANAGER);
        Set<Kind> kinds = overseeing ? EnumSet.allOf(Kind.class) : kindsFor(caller);
        kinds.removeIf(kind -> sought.kind() != null && kind != sought.kind());
        Map<Whose, List<Task>> groups = backlog.of(kinds).stream()
                .filter(matching(sought, paging))
                .collect(Collectors.groupingBy(
                        task -> whose(taken.get(task.id()), caller),
                        () -> new EnumMap<>(Whose.class),
                        Collectors.toList()));
        groups.keySet().removeIf(whose -> sought.whose() != null && whose != sought.whose());
        Paged<Task> page =
                paging.cut(groups.values().stream().flatMap(List::stream).toList());
        Map<String, List<Care>> care =
                plans.careOf(page.items().stream().map(Task::number).toList());
        return page.map(task -> row(task, taken.get(task.id()), care.getOrDefault(task.number(), List.of())));
    }

    /** How many of each kind wait for the caller's roles, where any do. */
    public Map<Kind, Long> counts(Caller caller) {
        return backlog.of(kindsFor(caller)).stream()
                .collect(Collectors.groupingBy(Task::kind, () -> new EnumMap<>(Kind.class), Collectors.counting()));
    }

    /** Returns how many of them are now the caller's. One that is done, another role's or taken is passed over. */
    public synchronized int take(Set<String> ids, Caller caller) {
        List<Task> waiting = backlog.of(EnumSet.allOf(Kind.class));
        Map<String, Claim> taken = claims.all();
        Set<String> done = new HashSet<>(taken.keySet());
        waiting.forEach(task -> done.remove(task.id()));
        List<String> wanted = waiting.stream()
                .filter(task -> ids.contains(task.id()) && task.kind().waitsFor(caller))
                .map(Task::id)
                .filter(id -> whose(taken.get(id), caller) != Whose.OTHERS)
                .toList();
        transactions.executeWithoutResult(transaction -> {
            done.forEach(claims::remove);
            wanted.stream().filter(id -> !taken.containsKey(id)).forEach(id -> claims.add(id, caller));
        });
        return wanted.size();
    }

    /** Returns how many it freed. People hand back their own, and a manager anybody's. */
    public synchronized int handBack(Set<String> ids, Caller caller) {
        List<String> held = claims.all().entrySet().stream()
                .filter(claim ->
                        ids.contains(claim.getKey()) && (claim.getValue().isOf(caller) || caller.is(Role.MANAGER)))
                .map(Map.Entry::getKey)
                .toList();
        transactions.executeWithoutResult(transaction -> held.forEach(claims::remove));
        return held.size();
    }

    private Predicate<Task> matching(Sought sought, Paging paging) {
        String campaign = Objects.toString(sought.campaign(), "");
        Predicate<Task> inCampaign = task -> campaign.isEmpty() || campaign.equals(task.campaign());
        if (paging.q().isEmpty()) {
            return inCampaign;
        }
        Set<String> found = directory.search(new Filter(paging.q(), Set.of(), null)).stream()
                .map(Entry::number)
                .collect(Collectors.toSet());
        return inCampaign.and(
                task -> task.kind() == Kind.PLAN ? paging.finds(task.title()) : found.contains(task.number()));
    }

    private static Row row(Task task, @Nullable Claim claim, List<Care> care) {
        return new Row(
                task,
                claim,
                care.stream()
                        .map(Care::location)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                care.stream()
                        .flatMap(each -> Prohibition.in(each).stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static Whose whose(@Nullable Claim claim, Caller caller) {
        if (claim == null) {
            return Whose.FREE;
        }
        return claim.isOf(caller) ? Whose.MINE : Whose.OTHERS;
    }

    private static Set<Kind> kindsFor(Caller caller) {
        Set<Kind> kinds = EnumSet.allOf(Kind.class);
        kinds.removeIf(kind -> !kind.waitsFor(caller));
        return kinds;
    }
}

package vantage.app.dashboard;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.Situation;
import vantage.app.campaign.live.Status;
import vantage.app.capture.Savings;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.rules.technique.equipment.Technique;

/** Gathers a campaign's {@link Dashboard}, with no query for each object. */
@Component
final class Dashboards {
    private static final int MOST_INCIDENTS = 50;

    private final JdbcClient sql;
    private final Directory directory;
    private final Production production;
    private final Savings savings;

    Dashboards(JdbcClient sql, Directory directory, Production production, Savings savings) {
        this.sql = sql;
        this.directory = directory;
        this.production = production;
        this.savings = savings;
    }

    Dashboard of(Situation situation) {
        Campaign campaign = situation.campaign();
        List<Entry> entries = directory.search(new Filter("", Set.of(), campaign.name()));
        Map<Technique, Outlay> byTechnique = outlays(campaign);
        Map<String, Savings.Views> views = new HashMap<>(savings.byObject());
        views.keySet().retainAll(situation.roster().finished());
        return new Dashboard(
                late(situation),
                sql.sql("select coalesce(sum(hours), 0) from hours_worked where campaign_id = ?")
                        .param(campaign.id())
                        .query((row, number) -> row.getDouble(1))
                        .single(),
                byTechnique.values().stream().reduce(Outlay.NONE, Outlay::plus),
                byTechnique,
                Savings.Views.sum(views.values()),
                queues(entries),
                failed(campaign).stream().limit(MOST_INCIDENTS).toList());
    }

    /** Tries these objects again, or with none named all that have failed. Returns how many there were. */
    int retry(Campaign campaign, List<String> numbers, String who) {
        return production.retry(
                failed(campaign).stream()
                        .map(Entry::number)
                        .filter(number -> numbers.isEmpty() || numbers.contains(number))
                        .toList(),
                who);
    }

    private List<Entry> failed(Campaign campaign) {
        return directory.incidents().stream()
                .filter(entry -> campaign.name().equals(entry.campaign()))
                .toList();
    }

    private static long late(Situation situation) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        return situation.roster().rows().stream()
                .filter(row -> row.status() == Status.APPROVED)
                .map(row -> row.line().booked())
                .filter(booked -> booked != null && booked.lastDay().isBefore(today))
                .count();
    }

    private static List<Dashboard.Queue> queues(List<Entry> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(Entry::status, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Dashboard.Queue(
                        group.getKey(),
                        group.getValue().size(),
                        group.getValue().stream()
                                .map(Entry::since)
                                .filter(Objects::nonNull)
                                .min(Comparator.naturalOrder())
                                .orElse(null)))
                .toList();
    }

    private Map<Technique, Outlay> outlays(Campaign campaign) {
        Map<Technique, Outlay> outlays = new EnumMap<>(Technique.class);
        sql.sql("""
                        select technique, count(*), count(hours), sum(planned_hours * sign(hours)), sum(hours),
                            sum(cost * sign(hours)), sum(cost * hours / nullif(planned_hours, 0))
                        from approval left join hours_worked using (campaign_id, identifier)
                        where approval.campaign_id = ? and finished_at is not null group by technique""").param(campaign.id()).query(row -> {
            outlays.put(
                    Technique.valueOf(row.getString(1)),
                    new Outlay(
                            row.getInt(2),
                            row.getInt(3),
                            row.getDouble(4),
                            row.getDouble(5),
                            row.getDouble(6),
                            row.getDouble(7)));
        });
        return outlays;
    }
}

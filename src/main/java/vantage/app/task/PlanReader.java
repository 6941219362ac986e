package vantage.app.task;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.inventory.Care;
import vantage.app.inventory.Item;

/** Reads from the campaigns' tables what a list of tasks needs, for many objects at once. */
@Component
final class PlanReader {
    /** Beyond this, reading every row is quicker than naming each. */
    private static final int MOST_NAMED = 500;

    private final JdbcClient sql;

    /** Where an object comes in its approved plan. */
    record Slot(@Nullable LocalDate day, int place) {
        static final Slot NONE = new Slot(null, Integer.MAX_VALUE);
        static final Comparator<Slot> ORDER = Comparator.comparing(
                        Slot::day, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparingInt(Slot::place);
    }

    PlanReader(JdbcClient sql) {
        this.sql = sql;
    }

    /** Those of at least these objects, by their digitisations. */
    Map<String, Slot> slots(List<String> numbers) {
        Map<String, Slot> slots = new HashMap<>();
        if (!numbers.isEmpty()) {
            String which = numbers.size() > MOST_NAMED ? "finished_at is null" : "identifier in (:numbers)";
            sql.sql("select digitisation_id, planned_on, place from approval where " + which)
                    .param("numbers", numbers)
                    .query(row -> {
                        slots.put(row.getString(1), new Slot(row.getObject(2, LocalDate.class), row.getInt(3)));
                    });
        }
        return slots;
    }

    /** The numbers of the objects that have a restriction which nobody has weighed. */
    List<String> unread() {
        return sql.sql("select distinct identifier from campaign_object where unread = true order by identifier")
                .query((row, place) -> row.getString(1))
                .list();
    }

    /** What the inventories say of the care of these objects, by number: once for each campaign that lists one. */
    Map<String, List<Care>> careOf(List<String> numbers) {
        return numbers.isEmpty()
                ? Map.of()
                : sql
                        .sql("select item from campaign_object where identifier in (:numbers)")
                        .param("numbers", numbers)
                        .query((row, place) -> JsonMapper.shared().readValue(row.getString(1), Item.class))
                        .list()
                        .stream()
                        .collect(Collectors.groupingBy(Item::id, Collectors.mapping(Item::care, Collectors.toList())));
    }
}

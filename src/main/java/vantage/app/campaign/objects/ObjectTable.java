package vantage.app.campaign.objects;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.campaign.Batches;
import vantage.app.campaign.Campaign;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Item;
import vantage.app.inventory.Meaning;
import vantage.app.inventory.Problem;
import vantage.app.inventory.Prohibition;

/** The objects of each campaign, and the problems of its last inventory. An import deletes no object. */
public final class ObjectTable {
    private static final String ONE = " where campaign_id = ? and identifier = ?";

    private final JdbcClient sql;
    private final Batches batches;

    /**
     * An object in one campaign.
     *
     * @param item with what people have changed
     * @param imported as its inventory last gave it
     * @param listed whether the last inventory had it
     */
    public record Kept(Item item, Item imported, boolean listed) {}

    /** A problem, with the meaning of its column if it has one. */
    record Flaw(Problem problem, Meaning meaning) {}

    ObjectTable(JdbcClient sql, Batches batches) {
        this.sql = sql;
        this.batches = batches;
    }

    /** By id, in order. */
    public Map<String, Kept> of(Campaign campaign) {
        Map<String, Kept> all = new TreeMap<>();
        sql.sql("select * from campaign_object where campaign_id = ?")
                .param(campaign.id())
                .query(row -> {
                    all.put(row.getString("identifier"), keptOf(row));
                });
        return all;
    }

    /** In order. */
    public List<String> idsOf(Campaign campaign) {
        return sql
                .sql("select identifier from campaign_object where campaign_id = ?")
                .param(campaign.id())
                .query((row, number) -> row.getString(1))
                .list()
                .stream()
                .sorted()
                .toList();
    }

    public Optional<Kept> find(Campaign campaign, String id) {
        return sql.sql("select * from campaign_object" + ONE)
                .params(campaign.id(), id)
                .query((row, number) -> keptOf(row))
                .optional();
    }

    /** Throws {@link BadInputException} if the campaign has no such object. */
    public Kept get(Campaign campaign, String id) {
        return find(campaign, id.strip()).orElseThrow(() -> campaign.lacks(id));
    }

    /** What any of these campaigns forbids, by the id of each object that has a restriction. */
    public Map<String, Set<Prohibition>> prohibitions(List<Campaign> campaigns) {
        Map<String, Set<Prohibition>> all = new HashMap<>();
        for (Campaign campaign : campaigns) {
            sql.sql("select item from campaign_object where campaign_id = ?")
                    .param(campaign.id())
                    .query(row -> {
                        Item item = itemOf(row.getString(1));
                        Prohibition.in(item.care())
                                .forEach(each -> all.computeIfAbsent(item.id(), id -> new TreeSet<>())
                                        .add(each));
                    });
        }
        return all;
    }

    void insert(Campaign campaign, List<Kept> objects) {
        write(
                "insert into campaign_object (item, imported, listed, unread, campaign_id, identifier) values (?, ?, ?, ?, ?, ?)",
                campaign,
                objects);
    }

    void update(Campaign campaign, List<Kept> objects) {
        write("update campaign_object set item = ?, imported = ?, listed = ?, unread = ?" + ONE, campaign, objects);
    }

    List<Flaw> flaws(Campaign campaign) {
        return sql.sql("select * from inventory_problem where campaign_id = ? order by place")
                .param(campaign.id())
                .query((row, number) -> new Flaw(
                        new Problem(row.getInt("row_number"), row.getString("heading"), row.getString("message")),
                        Meaning.valueOf(Objects.toString(row.getString("meaning"), Meaning.IGNORED.name()))))
                .list();
    }

    void replaceProblems(Campaign campaign, Inventory inventory) {
        sql.sql("delete from inventory_problem where campaign_id = ?")
                .param(campaign.id())
                .update();
        Map<String, String> meanings = new HashMap<>();
        inventory
                .columns()
                .forEach(each ->
                        meanings.putIfAbsent(each.heading(), each.meaning().name()));
        List<Integer> places =
                IntStream.range(0, inventory.problems().size()).boxed().toList();
        batches.update("insert into inventory_problem values (?, ?, ?, ?, ?, ?)", places, place -> {
            Problem problem = inventory.problems().get(place);
            return new @Nullable Object[] {
                campaign.id(), place, problem.row(), problem.column(), problem.message(), meanings.get(problem.column())
            };
        });
    }

    private void write(String statement, Campaign campaign, List<Kept> objects) {
        JsonMapper json = JsonMapper.shared();
        batches.update(statement, objects, each -> new @Nullable Object[] {
            json.writeValueAsString(each.item),
            each.item.equals(each.imported) ? null : json.writeValueAsString(each.imported),
            each.listed,
            each.listed && !each.item.care().unreadRestrictions().isEmpty(),
            campaign.id(),
            each.item.id()
        });
    }

    private static Kept keptOf(ResultSet row) throws SQLException {
        Item item = itemOf(row.getString("item"));
        String imported = row.getString("imported");
        return new Kept(item, imported == null ? item : itemOf(imported), row.getBoolean("listed"));
    }

    private static Item itemOf(String json) {
        return JsonMapper.shared().readValue(json, Item.class);
    }
}

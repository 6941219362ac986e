package vantage.app.rig;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.rig.RecordedRig.Kind;
import vantage.app.rig.RecordedRig.Link;
import vantage.app.web.NotFoundException;

/** The rigs on record. None is ever deleted, since captures name them. */
@Component
public final class Rigs {
    private final JdbcClient sql;

    Rigs(JdbcClient sql) {
        this.sql = sql;
    }

    /** The real ones first, and each kind in order of name. */
    public List<RecordedRig> inUse() {
        return sql.sql("select * from rig where not retired").query((row, number) -> rigOf(row)).list().stream()
                .sorted(Comparator.comparing(RecordedRig::kind)
                        .thenComparing(RecordedRig::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public RecordedRig get(String id) {
        return sql.sql("select * from rig where id = ?")
                .param(id)
                .query((row, number) -> rigOf(row))
                .optional()
                .orElseThrow(() -> new NotFoundException("There is no such rig."));
    }

    public RecordedRig add(RigSheet sheet) {
        return add(Kind.REAL, sheet);
    }

    /** The practice rig of this name, which is made if there is none. */
    public RecordedRig practice(String name) {
        return simulated(Kind.PRACTICE, name);
    }

    /** The same, but its scans become models. Only for a collection whose objects are all made up. */
    public RecordedRig demonstration(String name) {
        return simulated(Kind.DEMONSTRATION, name);
    }

    /**
     * A capture that is under way keeps the layout that it began with.
     *
     * @param seen the {@link RigSheet#seal} of the description that was changed; null to replace whichever stands
     */
    public synchronized RecordedRig describe(String id, RigSheet sheet, @Nullable String seen) {
        RigSheet standing = get(id).sheet();
        if (seen != null && !seen.equals(standing.seal()) && !sheet.equals(standing)) {
            throw new BadInputException("Someone has changed this rig since you opened it, so your changes were not"
                    + " saved. Open it again in a new tab to see theirs.");
        }
        check(sheet, id);
        sql.sql("update rig set sheet = ? where id = ?")
                .params(JsonMapper.shared().writeValueAsString(sheet), id)
                .update();
        return get(id);
    }

    /** No new capture can begin on it. */
    public void retire(String id) {
        sql.sql("update rig set retired = true where id = ?")
                .param(get(id).id())
                .update();
    }

    void link(String id, @Nullable Link station) {
        sql.sql("update rig set station_id = ?, station_drive = ?, station_greeting = ? where id = ?")
                .param(station == null ? null : station.id())
                .param(station == null ? null : station.drive().name())
                .param(station == null ? null : station.greetingSha256())
                .param(id)
                .update();
    }

    private synchronized RecordedRig simulated(Kind kind, String name) {
        return named(name).filter(rig -> rig.kind() == kind).orElseGet(() -> add(kind, RigSheet.usual(name)));
    }

    private synchronized RecordedRig add(Kind kind, RigSheet sheet) {
        String id = UUID.randomUUID().toString();
        check(sheet, id);
        sql.sql("insert into rig (id, kind, sheet, retired) values (?, ?, ?, false)")
                .params(id, kind.name(), JsonMapper.shared().writeValueAsString(sheet))
                .update();
        return get(id);
    }

    private void check(RigSheet sheet, String id) {
        sheet.check();
        if (named(sheet.name()).filter(other -> !other.id().equals(id)).isPresent()) {
            throw new BadInputException("There is a rig named " + sheet.name() + " already. Choose another name.");
        }
    }

    private Optional<RecordedRig> named(String name) {
        return inUse().stream().filter(rig -> rig.name().equalsIgnoreCase(name)).findFirst();
    }

    private static RecordedRig rigOf(ResultSet row) throws SQLException {
        String station = row.getString("station_id");
        return new RecordedRig(
                row.getString("id"),
                Kind.valueOf(row.getString("kind")),
                JsonMapper.shared().readValue(row.getString("sheet"), RigSheet.class),
                row.getBoolean("retired"),
                station == null
                        ? null
                        : new Link(
                                station,
                                Drive.valueOf(row.getString("station_drive")),
                                row.getString("station_greeting")));
    }
}

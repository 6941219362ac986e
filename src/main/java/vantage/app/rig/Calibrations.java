package vantage.app.rig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.account.Calibration;
import vantage.app.storage.FileStore;
import vantage.app.web.NotFoundException;

/** The calibration records of rigs. A record never changes, except that its file may be added once. */
@Component
public final class Calibrations {
    private static final int LONGEST_TEXT = 500;
    private static final String LATEST_FIRST = " order by done_on desc, recorded_at desc";

    private final JdbcClient sql;
    private final FileStore store;

    /**
     * What a person says of a calibration.
     *
     * @param by null for the person who records it
     * @param on null for today
     * @param result in their words, such as a residual error
     */
    public record Report(
            @Nullable String by,
            @Nullable LocalDate on,
            boolean passed,
            @Nullable String result) {}

    Calibrations(JdbcClient sql, FileStore store) {
        this.sql = sql;
        this.store = store;
    }

    /** The latest first. */
    public List<Calibration> of(RecordedRig rig) {
        return select("rig_id = ?" + LATEST_FIRST, rig.id());
    }

    /** The latest, whether it passed or not. */
    public Optional<Calibration> inForce(RecordedRig rig) {
        return select("rig_id = ?" + LATEST_FIRST + " fetch first 1 row only", rig.id()).stream()
                .findFirst();
    }

    /** The one with this id, if any, and those recorded since the given moment, the earliest first. */
    public List<Calibration> from(RecordedRig rig, @Nullable String id, Instant moment) {
        return select(
                "rig_id = ? and (id = ? or recorded_at > ?) order by recorded_at",
                rig.id(),
                Objects.toString(id, ""),
                moment.atOffset(ZoneOffset.UTC));
    }

    public Calibration get(RecordedRig rig, String id) {
        return select("rig_id = ? and id = ?", rig.id(), id).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundException("This rig has no such calibration."));
    }

    /** The same report twice in a row, as from a double click, is recorded once. */
    public synchronized Calibration add(RecordedRig rig, Report report, String recorder) {
        String by = Objects.toString(report.by(), "").strip();
        String result = Objects.toString(report.result(), "").strip();
        LocalDate on = Objects.requireNonNullElse(report.on(), LocalDate.now(ZoneOffset.UTC));
        if (on.isAfter(LocalDate.now(ZoneOffset.MAX))) {
            throw new BadInputException("The day of the calibration, " + on + ", has not come yet.");
        }
        if (Math.max(by.length(), result.length()) > LONGEST_TEXT) {
            throw new BadInputException("Keep the name and the result to " + LONGEST_TEXT + " characters each.");
        }
        String person = by.isEmpty() ? recorder : by;
        return inForce(rig)
                .filter(last -> last.equals(new Calibration(last.id(), person, on, report.passed(), result, null)))
                .orElseGet(() -> {
                    String id = UUID.randomUUID().toString();
                    sql.sql("insert into rig_calibration values (?, ?, ?, ?, ?, ?, null, null, current_timestamp)")
                            .params(id, rig.id(), person, on, report.passed(), result)
                            .update();
                    return get(rig, id);
                });
    }

    public synchronized Calibration attach(RecordedRig rig, String id, String name, Path file) {
        if (get(rig, id).file() != null) {
            throw new BadInputException(
                    "This calibration has its file already. For another, record a new calibration.");
        }
        sql.sql("update rig_calibration set file_name = ?, file_sha256 = ? where id = ?")
                .params(name, store.put(out -> Files.copy(file, out)).sha256(), id)
                .update();
        return get(rig, id);
    }

    public Path pathOf(Calibration.File file) {
        return store.pathOf(file.sha256());
    }

    private List<Calibration> select(String condition, Object... values) {
        return sql.sql("select * from rig_calibration where " + condition)
                .params(values)
                .query((row, number) -> calibrationOf(row))
                .list();
    }

    private static Calibration calibrationOf(ResultSet row) throws SQLException {
        String file = row.getString("file_name");
        return new Calibration(
                row.getString("id"),
                row.getString("done_by"),
                row.getObject("done_on", LocalDate.class),
                row.getBoolean("passed"),
                row.getString("result"),
                file == null ? null : new Calibration.File(file, row.getString("file_sha256")));
    }
}

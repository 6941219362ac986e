package vantage.app.publication;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.BadInputException;

/**
 * A restore brings back whatever was withdrawn, restricted or erased after its backup. So the collection is closed from
 * then until a person says that the list of public objects is right. No object's own status changes, or harvesters would
 * delete their copies.
 */
public final class Closure {
    private final JdbcClient sql;

    /** The restore for which the collection is closed. */
    public record Cause(Instant backedUpAt) {}

    Closure(JdbcClient sql) {
        this.sql = sql;
    }

    /** Empty while the collection is open. */
    public Optional<Cause> cause() {
        return sql.sql("select backed_up_at from unchecked_restore")
                .query((row, number) ->
                        new Cause(row.getObject(1, OffsetDateTime.class).toInstant()))
                .optional();
    }

    /** Guards what staff would hand to the public themselves. */
    public void requireOpen() {
        if (cause().isPresent()) {
            throw new BadInputException("Vantage was restored from a backup, and nobody has checked the list of public"
                    + " objects yet. A registrar or administrator must first sign in and reopen the collection.");
        }
    }

    public void end() {
        sql.sql("delete from unchecked_restore").update();
    }
}

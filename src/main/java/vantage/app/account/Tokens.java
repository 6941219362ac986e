package vantage.app.account;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.files.Sha256;
import vantage.app.web.NotFoundException;

/** API tokens. A program that holds one acts as its owner, with the roles that the owner has at the time. */
@Component
public final class Tokens {
    private final JdbcClient sql;

    public record Token(String id, String purpose, Instant madeAt) {}

    /** The secret is known only now. */
    public record Made(String id, String secret) {}

    Tokens(JdbcClient sql) {
        this.sql = sql;
    }

    public Made make(String accountId, String purpose) {
        var made = new Made(UUID.randomUUID().toString(), "vantage_" + Secrets.next());
        sql.sql("insert into api_token values (?, ?, ?, ?, ?)")
                .params(
                        made.id(),
                        Sha256.of(made.secret()),
                        accountId,
                        Accounts.required(purpose, "purpose"),
                        OffsetDateTime.now(ZoneOffset.UTC))
                .update();
        return made;
    }

    public List<Token> of(String accountId) {
        return sql.sql("select * from api_token where account_id = ? order by made_at, id")
                .param(accountId)
                .query((row, place) -> new Token(
                        row.getString("id"),
                        row.getString("purpose"),
                        row.getObject("made_at", OffsetDateTime.class).toInstant()))
                .list();
    }

    public void revoke(String accountId, String id) {
        if (sql.sql("delete from api_token where id = ? and account_id = ?")
                        .params(id, accountId)
                        .update()
                == 0) {
            throw new NotFoundException("There is no such token. It may have been revoked already.");
        }
    }

    /** Empty if the token is unknown or its owner's account is closed. */
    public Optional<Account> ownerOf(String secret) {
        return sql.sql(
                        "select a.* from api_token t join account a on a.id = t.account_id where t.secret_sha256 = ? and a.active")
                .param(Sha256.of(secret))
                .query(Accounts::accountOf)
                .optional();
    }
}

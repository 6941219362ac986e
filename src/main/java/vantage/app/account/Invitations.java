package vantage.app.account;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.files.Sha256;
import vantage.app.web.NotFoundException;
import vantage.app.web.Role;

/** Links that work once, with which people choose their own password. Nobody else ever knows it. */
@Component
public final class Invitations {
    public static final String PATH = "/welcome/";
    public static final Duration LIFE = Duration.ofDays(7);

    private final JdbcClient sql;
    private final TransactionTemplate transactions;
    private final Accounts accounts;

    /** {@code account} is null for the link that makes an administrator. */
    public record Invitation(String secret, @Nullable Account account) {}

    Invitations(JdbcClient sql, TransactionTemplate transactions, Accounts accounts) {
        this.sql = sql;
        this.transactions = transactions;
        this.accounts = accounts;
    }

    /** The path of a link that sets this account's password. Earlier links for it stop working. */
    public String invite(Account account) {
        sql.sql("delete from invitation where account_id = ?")
                .param(account.id())
                .update();
        return add(account.id());
    }

    /** The path of a link that makes an administrator. Earlier ones stop working. */
    public String inviteAdministrator() {
        sql.sql("delete from invitation where account_id is null").update();
        return add(null);
    }

    public Invitation open(String secret) {
        return sql.sql("select account_id from invitation where secret_sha256 = ? and expires_at > ?")
                .params(Sha256.of(secret), OffsetDateTime.now(ZoneOffset.UTC))
                .query((row, place) -> Optional.ofNullable(row.getString(1)))
                .optional()
                .map(id -> new Invitation(secret, id.map(accounts::withId).orElse(null)))
                .orElseThrow(Invitations::spent);
    }

    /** Uses the link up, unless something that was typed is refused. An invited account has its names and roles already. */
    public Account accept(String secret, String signIn, String name, Set<Role> roles, String password) {
        return transactions.execute(transaction -> {
            Account invited = open(secret).account();
            if (sql.sql("delete from invitation where secret_sha256 = ?")
                            .param(Sha256.of(secret))
                            .update()
                    == 0) {
                throw spent();
            }
            Set<Role> all = EnumSet.of(Role.ADMINISTRATOR);
            all.addAll(roles);
            Account account = invited == null ? accounts.add(signIn, name, all) : invited;
            accounts.setPassword(account, password);
            return account;
        });
    }

    private String add(@Nullable String accountId) {
        String secret = Secrets.next();
        sql.sql("insert into invitation values (?, ?, ?)")
                .param(Sha256.of(secret))
                .param(accountId)
                .param(OffsetDateTime.now(ZoneOffset.UTC).plus(LIFE))
                .update();
        return PATH + secret;
    }

    private static NotFoundException spent() {
        return new NotFoundException("This link has been used, or has run out. Ask your administrator for a new one.");
    }
}

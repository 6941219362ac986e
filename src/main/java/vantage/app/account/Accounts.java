package vantage.app.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.web.NotFoundException;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** The accounts. There is always an administrator among the open ones, once there has been one. */
@Component
public final class Accounts {
    private static final int LONGEST_NAME = 200;

    private final JdbcClient sql;

    /**
     * What a sign-in is checked against.
     *
     * @param sessionKey names the account in a session, until its password changes
     */
    public record Credentials(String sessionKey, @Nullable String passwordHash) {}

    Accounts(JdbcClient sql) {
        this.sql = sql;
    }

    /** In order of name. */
    public List<Account> all() {
        return sql.sql("select * from account order by lower(name), id")
                .query(Accounts::accountOf)
                .list();
    }

    public Paged<Account> find(Paging paging) {
        return paging.cut(all().stream()
                .filter(account -> paging.finds(account.name(), account.signIn()))
                .toList());
    }

    public Account withId(String id) {
        return sql.sql("select * from account where id = ?")
                .param(id)
                .query(Accounts::accountOf)
                .optional()
                .orElseThrow(() -> new NotFoundException("There is no such account."));
    }

    /** Of the open account that signs in with this. */
    public Optional<Credentials> credentialsOf(String signIn) {
        return sql.sql("select id, stamp, password_hash from account where sign_in = ? and active")
                .param(normal(signIn))
                .query((row, place) -> new Credentials(
                        row.getString("id") + " " + row.getString("stamp"), row.getString("password_hash")))
                .optional();
    }

    /** Empty once the account is closed, or has another password. */
    public Optional<Account> inSession(String sessionKey) {
        String[] idAndStamp = sessionKey.split(" ", 2);
        return sql.sql("select * from account where id = ? and stamp = ? and active")
                .params(idAndStamp[0], idAndStamp[idAndStamp.length - 1])
                .query(Accounts::accountOf)
                .optional();
    }

    /** Makes an account that has no password yet. */
    public Account add(String signIn, String name, Set<Role> roles) {
        String id = UUID.randomUUID().toString();
        try {
            sql.sql("insert into account (id, sign_in, name, roles, active, stamp) values (?, ?, ?, ?, true, ?)")
                    .params(id, normal(required(signIn, "user name")), required(name, "name"), stored(roles), id)
                    .update();
        } catch (DuplicateKeyException taken) {
            throw new BadInputException(
                    "Somebody already signs in as " + signIn.strip() + ". Choose another user name.", taken);
        }
        return withId(id);
    }

    /** {@code shown} is the {@link Account#fingerprint} of what was edited; null to change whatever is there. */
    public synchronized Account change(
            String id, @Nullable String shown, String name, Set<Role> roles, boolean active) {
        if (shown != null && !shown.equals(withId(id).fingerprint())) {
            throw new BadInputException("Someone has changed this account since you opened it, so nothing was saved."
                    + " Reload the page to see how it stands.");
        }
        boolean othersAdminister = all().stream()
                .anyMatch(other -> !other.id().equals(id)
                        && other.active()
                        && other.roles().contains(Role.ADMINISTRATOR));
        if (!othersAdminister && !(active && roles.contains(Role.ADMINISTRATOR))) {
            throw new BadInputException("That would leave no administrator. Give somebody else that role first.");
        }
        sql.sql("update account set name = ?, roles = ?, active = ? where id = ?")
                .params(required(name, "name"), stored(roles), active, id)
                .update();
        return withId(id);
    }

    /** Ends every session of the account. */
    public void setPassword(Account account, String password) {
        sql.sql("update account set password_hash = ?, stamp = ? where id = ?")
                .params(
                        Passwords.hash(password, account.signIn()),
                        UUID.randomUUID().toString(),
                        account.id())
                .update();
    }

    /** A user name as it is stored and compared. */
    public static String normal(String signIn) {
        return Normalizer.normalize(signIn.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    static String required(String text, String what) {
        if (text.isBlank() || text.length() > LONGEST_NAME) {
            throw new BadInputException("Give a " + what + " of at most " + LONGEST_NAME + " characters.");
        }
        return text.strip();
    }

    private static String stored(Set<Role> roles) {
        if (roles.isEmpty()) {
            throw new BadInputException("Choose at least one role.");
        }
        return roles.stream().sorted().map(Role::name).collect(Collectors.joining(" "));
    }

    static Account accountOf(ResultSet row, int place) throws SQLException {
        return new Account(
                row.getString("id"),
                row.getString("sign_in"),
                row.getString("name"),
                Arrays.stream(row.getString("roles").split(" "))
                        .map(Role::valueOf)
                        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Role.class))),
                row.getBoolean("active"),
                row.getString("password_hash") != null);
    }
}

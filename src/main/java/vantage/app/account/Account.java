package vantage.app.account;

import java.util.Set;
import vantage.app.files.Sha256;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/**
 * A person who uses the service. Accounts are closed, never deleted, since records name them.
 *
 * @param signIn the user name or e-mail address, in lower case
 */
public record Account(String id, String signIn, String name, Set<Role> roles, boolean active, boolean hasPassword) {
    /** What a form remembers, so that it cannot undo a change that was made after it was opened. */
    public String fingerprint() {
        return Sha256.of(name + roles.stream().sorted().toList() + active);
    }

    public Caller asCaller() {
        return new Caller(id, name, roles);
    }
}

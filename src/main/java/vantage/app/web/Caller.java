package vantage.app.web;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * The person who is signed in, with the roles that they have now. A handler may take one as an argument.
 *
 * @param id of the account; it outlasts a change of name
 */
public record Caller(String id, String name, Set<Role> roles) {
    /** Whoever made the request that this thread serves. */
    public static Optional<Caller> current() {
        Authentication known = SecurityContextHolder.getContext().getAuthentication();
        return known != null && known.getPrincipal() instanceof Caller caller ? Optional.of(caller) : Optional.empty();
    }

    /** Whether they have any of these roles. */
    public boolean is(Role... any) {
        return Arrays.stream(any).anyMatch(roles::contains);
    }
}

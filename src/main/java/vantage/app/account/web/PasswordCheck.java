package vantage.app.account.web;

import java.time.Instant;
import java.util.List;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.authentication.dao.DaoAuthenticationProvider;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.stereotype.Component;
import vantage.app.account.Accounts;
import vantage.app.account.Audit;
import vantage.app.account.Guesses;
import vantage.app.account.Passwords;

/** Spring Security's check of a password, slowed for whoever keeps failing it. What it returns is named by the session key. */
@Component
final class PasswordCheck implements AuthenticationProvider {
    private final Accounts accounts;
    private final Guesses guesses;
    private final Audit audit;
    private final DaoAuthenticationProvider check;

    PasswordCheck(Accounts accounts, Guesses guesses, Audit audit) {
        this.accounts = accounts;
        this.guesses = guesses;
        this.audit = audit;
        check = new DaoAuthenticationProvider(signIn -> accounts.credentialsOf(signIn)
                .filter(known -> known.passwordHash() != null)
                .map(known -> new User(known.sessionKey(), known.passwordHash(), List.of()))
                .orElseThrow(() -> new UsernameNotFoundException("no such account")));
        check.setPasswordEncoder(Passwords.ENCODER);
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        if (!guesses.admit(attempt.getName(), address, Instant.now())) {
            throw new LockedException("too many tries");
        }
        try {
            Authentication known = check.authenticate(attempt);
            guesses.wasRight(attempt.getName(), address);
            return known;
        } catch (AuthenticationException wrong) {
            // An unknown name is not recorded: it is often a password in the wrong box.
            accounts.credentialsOf(attempt.getName())
                    .flatMap(known -> accounts.inSession(known.sessionKey()))
                    .ifPresent(account -> audit.record(account.name(), "Sign in", address, true));
            throw wrong;
        }
    }

    @Override
    public boolean supports(Class<?> kind) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(kind);
    }
}

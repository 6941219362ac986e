package vantage.app.account.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Tokens;
import vantage.app.web.Requests;
import vantage.processes.Outages;

/**
 * Finds the {@link Caller} of each request, from its token or else its session. The account is read every time, so a
 * role that is taken away is gone at once.
 */
final class Recognition extends OncePerRequestFilter {
    private static final String BEARER = "Bearer ";

    private final Accounts accounts;
    private final Tokens tokens;

    Recognition(Accounts accounts, Tokens tokens) {
        this.accounts = accounts;
        this.tokens = tokens;
    }

    /** A request that has one is never taken for its session's, so it needs no protection against forgery. */
    static Optional<String> tokenOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()).strip());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        SecurityContext context = SecurityContextHolder.createEmptyContext();
        Optional<Account> known;
        try {
            known = accountOf(request);
        } catch (DataAccessException failure) {
            if (Outages.behind(failure).isEmpty()) {
                throw failure;
            }
            response.sendError(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
            return;
        }
        known.ifPresent(account -> context.setAuthentication(UsernamePasswordAuthenticationToken.authenticated(
                account.asCaller(),
                null,
                account.roles().stream()
                        .map(role -> new SimpleGrantedAuthority(role.name()))
                        .toList())));
        SecurityContextHolder.setContext(context);
        chain.doFilter(request, response);
    }

    @Override
    protected boolean shouldNotFilterErrorDispatch() {
        return false;
    }

    @Override
    protected boolean shouldNotFilterAsyncDispatch() {
        return false;
    }

    private Optional<Account> accountOf(HttpServletRequest request) {
        if (Objects.equals(
                request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE),
                HttpServletResponse.SC_SERVICE_UNAVAILABLE)) {
            return Optional.empty(); // the page that says so must not need the database
        }
        Optional<String> token = tokenOf(request);
        if (token.isPresent()) {
            return Requests.isForApi(request) ? tokens.ownerOf(token.get()) : Optional.empty();
        }
        Authentication session = SecurityContextHolder.getContext().getAuthentication();
        return session == null ? Optional.empty() : accounts.inSession(session.getName());
    }
}

package vantage.app.account.web;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.authentication.AuthenticationSuccessHandler;
import org.springframework.security.web.authentication.SavedRequestAwareAuthenticationSuccessHandler;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.savedrequest.HttpSessionRequestCache;
import vantage.app.account.Accounts;
import vantage.app.account.Audit;
import vantage.app.account.Tokens;
import vantage.app.web.ContentPolicy;
import vantage.app.web.Requests;
import vantage.app.web.Role;

/** Sessions, tokens, forgery and headers. Which role may call which of our handlers is said on the handler. */
@Configuration(proxyBeanMethods = false)
class Security {
    static final String SIGN_IN = "/sign-in";

    /** A working day. Until somebody signs in, a session has only the server's short time. */
    private static final Duration IDLE = Duration.ofHours(10);

    @Bean
    SecurityFilterChain filters(
            HttpSecurity http, Accounts accounts, Tokens tokens, Audit audit, Optional<SingleSignOn> singleSignOn) {
        var wanted = new HttpSessionRequestCache();
        wanted.setRequestMatcher(request -> request.getMethod().equals("GET") && Requests.wantsPage(request));
        AuthenticationSuccessHandler welcome = welcome(accounts, audit);
        http.authorizeHttpRequests(routes -> routes.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/actuator/health")
                        .permitAll()
                        .requestMatchers("/actuator/**")
                        .hasAuthority(Role.ADMINISTRATOR.name())
                        .requestMatchers("/api/**")
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .addFilterBefore(new Recognition(accounts, tokens), AnonymousAuthenticationFilter.class)
                .formLogin(login ->
                        login.loginPage(SIGN_IN).successHandler(welcome).failureHandler(Security::askAgain))
                .logout(logout -> logout.logoutUrl("/sign-out").logoutSuccessUrl(SIGN_IN))
                .requestCache(cache -> cache.requestCache(wanted))
                // The two protocols allow a question to be posted, and change nothing.
                .csrf(csrf -> csrf.ignoringRequestMatchers("/oai", "/sparql")
                        .ignoringRequestMatchers(request -> Requests.isForApi(request)
                                && Recognition.tokenOf(request).isPresent()))
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint(
                                (request, response, why) -> askToSignIn(request, response))
                        .accessDeniedHandler((request, response, why) -> refuse(request, response)))
                .headers(headers -> headers.contentSecurityPolicy(
                                policy -> policy.policyDirectives(ContentPolicy.STRICT))
                        .frameOptions(frames -> frames.disable()) // the policy says who may frame what
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)));
        singleSignOn.ifPresent(provider -> provider.offer(http, accounts, welcome));
        return http.build();
    }

    /** Signs in somebody who has just chosen a password. */
    static void openSession(Accounts.Credentials known, HttpServletRequest request, HttpServletResponse response) {
        request.getSession().setMaxInactiveInterval((int) IDLE.toSeconds());
        request.changeSessionId();
        var context = new SecurityContextImpl(
                UsernamePasswordAuthenticationToken.authenticated(known.sessionKey(), null, List.of()));
        new HttpSessionSecurityContextRepository().saveContext(context, request, response);
    }

    private static AuthenticationSuccessHandler welcome(Accounts accounts, Audit audit) {
        var onwards = new SavedRequestAwareAuthenticationSuccessHandler();
        return (request, response, known) -> {
            request.getSession().setMaxInactiveInterval((int) IDLE.toSeconds());
            accounts.inSession(known.getName())
                    .ifPresent(account -> audit.record(account.name(), "Sign in", request.getRemoteAddr(), false));
            onwards.onAuthenticationSuccess(request, response, known);
        };
    }

    private static void askAgain(HttpServletRequest request, HttpServletResponse response, AuthenticationException why)
            throws IOException {
        response.sendRedirect(SIGN_IN + "?problem=" + (why instanceof LockedException ? "wait" : "wrong"));
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (Requests.wantsPage(request)) {
            response.sendRedirect(SIGN_IN);
        } else {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            response.sendError(HttpServletResponse.SC_UNAUTHORIZED);
        }
    }

    /** A form that outlived its session fails the check for forgery, and its sender needs only to sign in again. */
    private static void refuse(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getRequestURI().equals(SIGN_IN)) {
            response.sendRedirect(SIGN_IN + "?problem=stale");
        } else if (SecurityContextHolder.getContext().getAuthentication() == null) {
            askToSignIn(request, response);
        } else {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        }
    }
}

package vantage.app.account.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import vantage.app.account.Account;
import vantage.app.account.Audit;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Gate;
import vantage.app.web.ObjectKey;
import vantage.app.web.Trail;

/** Enters in the audit trail each request that changes something, or tries to, so that no handler can forget. */
@Component
final class Auditing implements HandlerInterceptor, WebMvcConfigurer {
    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");

    private final Audit audit;

    Auditing(Audit audit) {
        this.audit = audit;
    }

    static void concerning(Trail trail, Account account) {
        trail.concerns(account.signIn() + " " + account.roles() + (account.active() ? "" : ", closed"));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(this).order(Ordered.HIGHEST_PRECEDENCE); // outside the gate, to see what it refuses
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object target, @Nullable Exception failure) {
        if (!READING.contains(request.getMethod())
                && target instanceof HandlerMethod handler
                && Gate.ruleOf(handler).filter(Allowed::audited).isPresent()) {
            boolean refused = failure != null || response.getStatus() >= HttpServletResponse.SC_BAD_REQUEST;
            Caller.current()
                    .ifPresent(caller -> subjectsOf(request)
                            .forEach(subject -> audit.record(caller.name(), actionOf(handler), subject, refused)));
        }
    }

    /** The handler's name, as words. */
    private static String actionOf(HandlerMethod handler) {
        String words = String.join(
                " ",
                StringUtils.splitByCharacterTypeCamelCase(handler.getMethod().getName()));
        return StringUtils.capitalize(words.toLowerCase(Locale.ROOT));
    }

    private static List<String> subjectsOf(HttpServletRequest request) {
        List<String> named = Trail.of(request).subjects();
        return named.isEmpty()
                ? List.of(ObjectKey.valueOf(request.getRequestURI()).number())
                : named;
    }
}

package vantage.app.review.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Set;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import vantage.app.publication.Closure;
import vantage.app.web.Caller;
import vantage.app.web.Gate;
import vantage.app.web.Requests;
import vantage.app.web.Words;

/**
 * During a {@link Closure}, asks the public to come back later, on every route that is open to them, whoever adds it.
 * Staff still see the public pages, which they are to check, and their own pages are told the cause.
 */
@Component
final class ClosedDoor implements HandlerInterceptor, WebMvcConfigurer {
    private static final Duration RETRY_AFTER = Duration.ofHours(1);

    /** The packages whose public routes tell of no object: signing in, and the page for a failure. */
    private static final Set<String> ALWAYS_OPEN = Set.of("vantage.app.account.web", "vantage.app.web");

    private final Closure closure;
    private final Words words;

    ClosedDoor(Closure closure, Words words) {
        this.closure = closure;
        this.words = words;
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object target) {
        if (!(target instanceof HandlerMethod handler)) {
            return true;
        }
        if (Gate.ruleOf(handler).isPresent()) {
            if (Requests.wantsPage(request)) {
                closure.cause().ifPresent(cause -> request.setAttribute(Closure.Cause.class.getName(), cause));
            }
        } else if (mayTellOfObjects(handler.getBeanType().getPackageName())
                && Caller.current().isEmpty()
                && closure.cause().isPresent()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, String.valueOf(RETRY_AFTER.toSeconds()));
            throw new ResponseStatusException(
                    HttpStatus.SERVICE_UNAVAILABLE, words.of(request).say("closure.public"));
        }
        return true;
    }

    private static boolean mayTellOfObjects(String packageName) {
        return packageName.startsWith("vantage.") && !ALWAYS_OPEN.contains(packageName);
    }
}

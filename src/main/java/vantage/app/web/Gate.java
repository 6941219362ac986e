package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Lets a request through to one of our handlers only if that says who may call it, and the caller is among them. */
public final class Gate implements HandlerInterceptor {
    /** The rule that holds for a handler: its own, or else its controller's. Empty for a public one. */
    public static Optional<Allowed> ruleOf(HandlerMethod handler) {
        return Optional.ofNullable(handler.getMethodAnnotation(Allowed.class))
                .or(() -> handler.hasMethodAnnotation(Public.class)
                        ? Optional.empty()
                        : Optional.ofNullable(handler.getBeanType().getAnnotation(Allowed.class)));
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object target) {
        if (target instanceof HandlerMethod handler && isOurs(handler) && !admits(handler)) {
            throw new AccessDeniedException("not among the roles of " + handler.getShortLogMessage());
        }
        return true;
    }

    private static boolean isOurs(HandlerMethod handler) {
        return handler.getBeanType().getName().startsWith("vantage.");
    }

    private static boolean admits(HandlerMethod handler) {
        return ruleOf(handler)
                .map(rule -> Caller.current()
                        .filter(caller -> caller.is(rule.value()))
                        .isPresent())
                .orElseGet(() -> handler.hasMethodAnnotation(Public.class)
                        || handler.getBeanType().isAnnotationPresent(Public.class));
    }
}

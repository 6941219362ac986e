package vantage.app.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;

/** Tells who is asking: a program, a page's script, or a browser that will show the answer as a page. */
public final class Requests {
    /** htmx sends this, and so does our own script. */
    private static final String FROM_SCRIPT = "HX-Request";

    private Requests() {}

    /** The path that was asked for, also while its failure is being told. */
    public static String pathOf(HttpServletRequest request) {
        return Objects.toString(request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI), request.getRequestURI());
    }

    public static boolean isForApi(HttpServletRequest request) {
        return pathOf(request).matches("/(api|actuator)(/.*)?");
    }

    public static boolean isFromScript(HttpServletRequest request) {
        return request.getHeader(FROM_SCRIPT) != null;
    }

    /** Whether the answer will be shown as a page of its own. */
    public static boolean wantsPage(HttpServletRequest request) {
        return !isForApi(request) && !isFromScript(request);
    }
}

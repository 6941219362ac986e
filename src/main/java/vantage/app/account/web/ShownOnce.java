package vantage.app.account.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.Objects;

/** Carries a new secret from the form that made it to the one page that shows it, without putting it in an address. */
final class ShownOnce {
    private ShownOnce() {}

    static void keep(HttpServletRequest request, String page, String secret) {
        request.getSession().setAttribute(ShownOnce.class.getName() + page, secret);
    }

    /** The secret, or nothing. */
    static String take(HttpServletRequest request, String page) {
        HttpSession session = request.getSession();
        String secret = Objects.toString(session.getAttribute(ShownOnce.class.getName() + page), "");
        session.removeAttribute(ShownOnce.class.getName() + page);
        return secret;
    }
}

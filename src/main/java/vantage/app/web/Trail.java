package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;

/** What a request concerns, for the audit trail, where its path does not tell. A handler may take one as an argument. */
public final class Trail {
    private final List<String> subjects = new ArrayList<>();

    private Trail() {}

    public static Trail of(HttpServletRequest request) {
        if (request.getAttribute(Trail.class.getName()) instanceof Trail begun) {
            return begun;
        }
        var trail = new Trail();
        request.setAttribute(Trail.class.getName(), trail);
        return trail;
    }

    /** Each gets an entry of its own, in the place of the one for the path. */
    public void concerns(String subject) {
        subjects.add(subject);
    }

    public List<String> subjects() {
        return List.copyOf(subjects);
    }
}

package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.List;
import java.util.stream.Stream;

/** Leaves a sentence for the top of the next page that this person sees. A handler may take one as an argument. */
public final class Notices {
    private static final String WAITING = Notices.class.getName();

    private final HttpServletRequest request;
    private final Words.Language language;

    /** {@code kind} is a class of the style sheet. */
    public record Notice(String kind, String sentence) {}

    private record Waiting(List<Notice> notices) {}

    Notices(HttpServletRequest request, Words.Language language) {
        this.request = request;
        this.language = language;
    }

    /** Says that something went well, in the words of this key. */
    public void done(String key, Object... values) {
        add(new Notice("good", language.say(key, values)));
    }

    /** Says that something needs a look. */
    public void warn(String key, Object... values) {
        add(new Notice("warn", language.say(key, values)));
    }

    List<Notice> take() {
        HttpSession session = request.getSession(false);
        if (session != null && session.getAttribute(WAITING) instanceof Waiting waiting) {
            session.removeAttribute(WAITING);
            return waiting.notices();
        }
        return List.of();
    }

    private void add(Notice notice) {
        List<Notice> all = Stream.concat(take().stream(), Stream.of(notice)).toList();
        request.getSession().setAttribute(WAITING, new Waiting(all));
    }
}

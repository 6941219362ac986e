package vantage.app.capture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.ontology.account.Decision;

/** The views of one capture, in SQL and at hand. */
public final class Journal {
    private final Captures captures;
    private final String id;
    private final List<View> views;

    public Journal(Captures captures, String id) {
        this.captures = captures;
        this.id = id;
        views = new ArrayList<>(captures.views(id));
    }

    public List<View> views() {
        return List.copyOf(views);
    }

    /** The views whose scans were placed. */
    public List<View> accepted() {
        return views.stream().filter(View::accepted).toList();
    }

    /** There must have been one. */
    public View latest() {
        return views.get(views.size() - 1);
    }

    /** The choice that follows the latest view. It must have been made. */
    public Choice choice() {
        return choiceIfMade().orElseThrow();
    }

    public Optional<Choice> choiceIfMade() {
        return Optional.of(captures.choices(id))
                .filter(choices -> choices.size() > views.size())
                .map(choices -> choices.get(views.size()));
    }

    public void chose(Choice choice) {
        captures.save(id, views.size(), choice);
    }

    public void took(View view) {
        captures.save(id, views.size(), view);
        views.add(view);
    }

    void judgedLatest(boolean accepted, Decision why) {
        View judged = latest().judged(accepted, why);
        captures.saveRuling(judged);
        views.set(views.size() - 1, judged);
    }
}

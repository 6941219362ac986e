package vantage.app.pipeline;

import vantage.engine.work.Progress;
import vantage.ontology.account.Stage;

/** For a digitisation whose progress nobody follows. */
public final class Unwatched implements Watcher {
    @Override
    public void resumed() {}

    @Override
    public Progress began(Stage stage) {
        return Progress.UNHEARD;
    }

    @Override
    public void ended(Stage stage) {}
}

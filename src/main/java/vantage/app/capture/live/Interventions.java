package vantage.app.capture.live;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.app.capture.Reckoning.Pardon;
import vantage.app.capture.Reckoning.Turning;
import vantage.app.capture.account.View;
import vantage.app.capture.live.Intervention.Kind;

/** The interventions in one capture, in order, and what follows from them. */
record Interventions(List<Intervention> all) {
    boolean finished() {
        return lastIndexOf(Kind.FINISHED) >= 0;
    }

    /** Trying again takes this back. */
    boolean declinedTurning() {
        return lastIndexOf(Kind.NOT_TURNED) > lastIndexOf(Kind.TRIED_AGAIN);
    }

    List<Turning> turnings() {
        return all.stream()
                .filter(each -> each.kind() == Kind.TURNED)
                .map(each -> new Turning(each.viewsBefore(), Objects.requireNonNull(each.mount())))
                .toList();
    }

    /** How a person last stood the object; empty if it stands as at first. */
    Optional<String> mount() {
        return turnings().stream().reduce((earlier, later) -> later).map(Turning::mount);
    }

    Pardon pardon() {
        int tried = viewsBeforeLast(Kind.TRIED_AGAIN);
        return new Pardon(Math.max(tried, viewsBeforeLast(Kind.RESUMED)), tried);
    }

    /**
     * Whether the object has stood unwatched since its last scan was placed, and no view has yet checked on it or been
     * skipped. One that has been turned since is found by its shape anyway.
     */
    boolean callForRecheck(List<View> views) {
        int placed = IntStream.rangeClosed(1, views.size())
                .filter(count -> views.get(count - 1).accepted())
                .max()
                .orElse(0);
        int resumed = viewsBeforeLast(Kind.RESUMED);
        return placed > 0
                && resumed >= placed
                && viewsBeforeLast(Kind.TURNED) < placed
                && views.stream().skip(resumed).allMatch(view -> view.scan() != null);
    }

    private int viewsBeforeLast(Kind kind) {
        int index = lastIndexOf(kind);
        return index < 0 ? 0 : all.get(index).viewsBefore();
    }

    private int lastIndexOf(Kind kind) {
        return all.stream().map(Intervention::kind).toList().lastIndexOf(kind);
    }
}

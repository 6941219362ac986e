package vantage.app.custody;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.objects.RestrictionChange;
import vantage.app.inventory.Prohibition;

/** All that has happened to an object in the way of custody and conservation. */
@Component
public final class Logbook {
    private final Restrictions restrictions;
    private final CheckOutTable checkOuts;
    private final ConservationTable conservation;

    /** What can happen. */
    public enum Event {
        CHECKED_OUT,
        RETURNED,
        CHANGE_REPORTED,
        CHANGE_EXAMINED,
        RESTRICTED,
        QUERIED,
        QUERY_ANSWERED,
        LIFTED,
        ADVISED
    }

    /**
     * One thing that happened.
     *
     * @param restriction the one that it concerns, if any
     * @param said the condition, reason, question, answer or advice. Nobody is named where an import made the change
     */
    public record Line(Event event, @Nullable Prohibition restriction, Statement said) {}

    Logbook(Restrictions restrictions, CheckOutTable checkOuts, ConservationTable conservation) {
        this.restrictions = restrictions;
        this.checkOuts = checkOuts;
        this.conservation = conservation;
    }

    /** The latest first. */
    public List<Line> of(String number) {
        return Stream.of(
                        checkOuts.of(number).stream().flatMap(Logbook::linesOf),
                        conservation.referrals(number).stream().flatMap(Logbook::linesOf),
                        conservation.advice(number).stream().map(advice -> new Line(Event.ADVISED, null, advice)),
                        restrictions.history(number).stream().map(Logbook::lineOf))
                .flatMap(lines -> lines)
                .sorted(Comparator.comparing((Line line) -> line.said().at())
                        .thenComparing(Line::event)
                        .reversed())
                .toList();
    }

    private static Stream<Line> linesOf(CheckOut checkOut) {
        var before = new Statement(checkOut.conditionBefore(), checkOut.holder(), checkOut.takenAt());
        return Stream.concat(
                Stream.of(new Line(Event.CHECKED_OUT, null, before)),
                Stream.ofNullable(checkOut.returned()).map(after -> new Line(Event.RETURNED, null, after)));
    }

    private static Stream<Line> linesOf(Referral referral) {
        Prohibition queried = referral.restriction();
        var raised = new Statement(referral.remark(), referral.who(), referral.raisedAt());
        Event answered = queried == null ? Event.CHANGE_EXAMINED : Event.QUERY_ANSWERED;
        return Stream.concat(
                Stream.of(new Line(queried == null ? Event.CHANGE_REPORTED : Event.QUERIED, queried, raised)),
                Stream.ofNullable(referral.answer()).map(answer -> new Line(answered, queried, answer)));
    }

    private static Line lineOf(RestrictionChange change) {
        return new Line(
                change.imposed() ? Event.RESTRICTED : Event.LIFTED,
                change.prohibition(),
                new Statement(change.why(), change.who(), change.madeAt()));
    }
}

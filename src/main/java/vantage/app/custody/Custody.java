package vantage.app.custody;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.campaign.approval.Approved;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.objects.RestrictionChange;
import vantage.app.inventory.Care;
import vantage.app.inventory.Prohibition;

/** Says what may be done to an object, and who has it. Show it with the template {@code custody/limits}. */
@Component
public final class Custody {
    private final Restrictions restrictions;
    private final Workshop workshop;
    private final CheckOutTable checkOuts;
    private final ConservationTable conservation;

    Custody(Restrictions restrictions, Workshop workshop, CheckOutTable checkOuts, ConservationTable conservation) {
        this.restrictions = restrictions;
        this.workshop = workshop;
        this.checkOuts = checkOuts;
        this.conservation = conservation;
    }

    /** As things stand now. It answers for any number, known or not. */
    public Handling of(String number) {
        Optional<Care> care = restrictions.careOf(number);
        List<RestrictionChange> changes = restrictions.history(number);
        List<Referral> waiting = conservation.referrals(number).stream()
                .filter(referral -> referral.answer() == null)
                .toList();
        return new Handling(
                number,
                care.isPresent(),
                care.map(Care::location).orElse(null),
                care.stream()
                        .flatMap(known -> Prohibition.in(known).stream())
                        .map(each -> new Handling.Limit(each, reasonFor(each, changes), queryOf(each, waiting)))
                        .toList(),
                workshop.approved(number).map(Approved::hold).orElse(null),
                adviceOn(number),
                care.map(Care::notes).orElse(null),
                waiting.stream().filter(each -> each.restriction() == null).toList(),
                checkOuts.open(number).orElse(null));
    }

    private @Nullable Statement adviceOn(String number) {
        return conservation.advice(number).stream()
                .reduce((earlier, later) -> later)
                .filter(latest -> !latest.words().isEmpty())
                .orElse(null);
    }

    private static @Nullable Statement reasonFor(Prohibition restriction, List<RestrictionChange> changes) {
        return changes.stream()
                .filter(change -> change.imposed() && change.prohibition().equals(restriction))
                .reduce((earlier, later) -> later)
                .map(change -> new Statement(change.why(), change.who(), change.madeAt()))
                .orElse(null);
    }

    private static @Nullable Referral queryOf(Prohibition restriction, List<Referral> waiting) {
        return waiting.stream()
                .filter(referral -> restriction.equals(referral.restriction()))
                .findFirst()
                .orElse(null);
    }
}

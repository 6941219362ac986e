package vantage.app.custody;

import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Required;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

/** Takes objects out of their store and brings them back, with a note of their condition each time. */
@Component
public final class CheckOuts {
    private final Custody custody;
    private final LookUp lookUp;
    private final CheckOutTable checkOuts;
    private final ConservationTable conservation;
    private final OnRigs onRigs;
    private final Timesheet timesheet;
    private final TransactionTemplate transactions;

    /** An object that is out of its store. */
    public record Out(String title, CheckOut checkOut) {}

    CheckOuts(
            Custody custody,
            LookUp lookUp,
            CheckOutTable checkOuts,
            ConservationTable conservation,
            OnRigs onRigs,
            Timesheet timesheet,
            TransactionTemplate transactions) {
        this.custody = custody;
        this.lookUp = lookUp;
        this.checkOuts = checkOuts;
        this.conservation = conservation;
        this.onRigs = onRigs;
        this.timesheet = timesheet;
        this.transactions = transactions;
    }

    public void checkOut(String number, Caller caller, String place, String condition) {
        Handling handling = custody.of(lookUp.known(number).number());
        handling.barToLeavingWith(caller).ifPresent(bar -> {
            throw new BadInputException(number + " cannot be checked out to you. " + bar);
        });
        String where = place.isBlank() ? "" : Required.text(place, "The place");
        if (!checkOuts.add(
                number, caller.id(), caller.name(), where, Required.text(condition, "The note of its condition"))) {
            throw new BadInputException(number + " is checked out already. It must be returned first.");
        }
    }

    /**
     * Anybody may bring back what another took out. A change in its condition goes to the conservators. A capture counts
     * on the object standing as it did, so one that is under way must end first.
     */
    public void giveBack(String number, Caller caller, String condition, boolean changed) {
        lookUp.known(number);
        onRigs.rigHolding(number).ifPresent(rig -> {
            throw new BadInputException(number + " is being captured on " + rig
                    + ". A technician must finish or abandon that capture first.");
        });
        String note = Required.text(condition, "The note of its condition");
        transactions.executeWithoutResult(transaction -> {
            if (!checkOuts.close(number, caller.name(), note)) {
                throw new BadInputException(number + " is not checked out. Somebody may just have returned it.");
            }
            if (changed) {
                conservation.refer(number, null, note, caller.name());
            }
        });
        timesheet.endScanning(number, caller);
    }

    /** Longest out first. The search looks at number, title, holder and place. */
    public Paged<Out> out(Paging paging) {
        return paging.cut(checkOuts.allOpen().stream()
                .map(each -> new Out(lookUp.titleOf(each.number()), each))
                .filter(out -> paging.finds(
                        out.title(),
                        out.checkOut().number(),
                        out.checkOut().holder(),
                        out.checkOut().place()))
                .toList());
    }

    /** How many objects this person has out. */
    public long heldBy(Caller caller) {
        return checkOuts.allOpen().stream()
                .filter(each -> each.holderId().equals(caller.id()))
                .count();
    }
}

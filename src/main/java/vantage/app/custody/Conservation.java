package vantage.app.custody;

import java.util.List;
import java.util.Optional;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.Required;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/** Adds, queries and lifts restrictions, and takes conservators' answers and advice. */
@Component
public final class Conservation {
    private final Restrictions restrictions;
    private final Custody custody;
    private final LookUp lookUp;
    private final ConservationTable table;

    Conservation(Restrictions restrictions, Custody custody, LookUp lookUp, ConservationTable table) {
        this.restrictions = restrictions;
        this.custody = custody;
        this.lookUp = lookUp;
        this.table = table;
    }

    /** What waits for a conservator, oldest first. */
    public List<Referral> waiting() {
        return table.unanswered();
    }

    /** It holds at once, and the campaign is planned again. */
    public synchronized void restrict(String number, Prohibition restriction, Caller caller, String why) {
        if (restriction.kind() == Prohibition.Kind.UNREAD) {
            Required.text(restriction.words(), "The restriction");
        }
        if (limitOf(number, restriction).isPresent()) {
            throw new BadInputException(number + " has this restriction already.");
        }
        restrictions.impose(number, restriction, caller.name(), why);
    }

    /** Asks the conservators whether a restriction is needed. It holds until one of them lifts it. */
    public synchronized void query(String number, Prohibition restriction, Caller caller, String question) {
        if (inForce(number, restriction).query() != null) {
            throw new BadInputException("This restriction has been queried already, and waits for a conservator.");
        }
        table.refer(number, restriction, Required.text(question, "The question"), caller.name());
    }

    /** The reason also answers a query of it. */
    public synchronized void lift(String number, Prohibition restriction, Caller conservator, String why) {
        String who = nameOf(conservator);
        Referral query = inForce(number, restriction).query();
        restrictions.lift(number, restriction, who, why);
        if (query != null) {
            table.answer(number, query.id(), why.strip(), who);
        }
    }

    /** Settles a changed condition, or a query whose restriction is to stay. */
    public void answer(String number, long referral, Caller conservator, String answer) {
        if (!table.answer(number, referral, Required.text(answer, "The answer"), nameOf(conservator))) {
            throw new BadInputException(
                    "This no longer waits for an answer. Another conservator may just have given one.");
        }
    }

    /** Replaces the advice on how to handle an object. Blank words take it back. */
    public void advise(String number, Caller conservator, String words) {
        lookUp.known(number);
        table.advise(number, words.isBlank() ? "" : Required.text(words, "The advice"), nameOf(conservator));
    }

    private Handling.Limit inForce(String number, Prohibition restriction) {
        return limitOf(number, restriction)
                .orElseThrow(() ->
                        new BadInputException(number + " has no such restriction. Somebody may just have lifted it."));
    }

    private Optional<Handling.Limit> limitOf(String number, Prohibition restriction) {
        return custody.of(lookUp.known(number).number()).limits().stream()
                .filter(limit -> limit.restriction().equals(restriction))
                .findFirst();
    }

    /** The routes check this too. It is checked here so that no later caller can forget to. */
    private static String nameOf(Caller conservator) {
        if (!conservator.is(Role.CONSERVATOR)) {
            throw new AccessDeniedException(conservator.name() + " is not a conservator");
        }
        return conservator.name();
    }
}

package vantage.app.review;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.production.Production;
import vantage.app.publication.Access;
import vantage.app.publication.Edit;
import vantage.app.publication.Holding;
import vantage.app.publication.Holdings;
import vantage.app.publication.Register;
import vantage.app.publication.Sheet;
import vantage.app.web.NotFoundException;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;

/** One act on many objects. Each is done or refused by itself, so one that cannot be done holds up no other. */
public final class Bulk {
    private static final int MOST = 1000;

    private final Reviews reviews;
    private final Register register;
    private final Holdings holdings;
    private final Production production;

    /** How many objects it was done to, and why not to each of the others. */
    public record Outcome(int done, List<Refusal> refused) {}

    /** An object that was passed over. */
    public record Refusal(String number, String reason) {}

    Bulk(Reviews reviews, Register register, Holdings holdings, Production production) {
        this.reviews = reviews;
        this.register = register;
        this.holdings = holdings;
        this.production = production;
    }

    /** A model of which a step was unsure is not approved unseen. */
    public Outcome approve(List<String> numbers, String who) {
        return each(numbers, number -> {
            if (!production.concerns(reviews.waiting(number)).isEmpty()) {
                throw new BadInputException("There are doubts about this model. Open it, and approve it there.");
            }
            reviews.approve(number, null, who);
        });
    }

    /**
     * Sets fields of the description.
     *
     * @param replace whether a value that is there and has no fault is replaced too
     */
    public Outcome fix(List<String> numbers, Map<Field, String> values, boolean replace) {
        if (values.isEmpty()) {
            throw new BadInputException("Fill in at least one field.");
        }
        return each(numbers, number -> {
            String id = reviews.digitisationOf(number);
            register.together(number, () -> {
                Map<Field, String> changes = new EnumMap<>(values);
                if (!replace) {
                    Sheet sheet = register.sheet(number, id);
                    List<Finding> before = register.findings(number, id);
                    changes.keySet()
                            .removeIf(field -> !Objects.toString(sheet.written().get(field), "")
                                            .isEmpty()
                                    && faultOf(field, before) == null);
                }
                if (changes.isEmpty()) {
                    throw new BadInputException(
                            "Those fields have values already, which change only if you ask to replace them.");
                }
                register.describe(number, id, new Edit(changes, null, null));
                refuseFaults(changes, register.findings(number, id));
            });
        });
    }

    /**
     * Embargoes, holds, withdraws or opens. A restriction is eased only when all the objects stand alike, so that one that
     * was ticked along with the rest is not let out unnoticed.
     */
    public Outcome allow(List<String> numbers, Access access, @Nullable LocalDate embargoUntil) {
        boolean mixed = distinct(numbers).stream()
                        .map(holdings::of)
                        .map(holding -> Arrays.asList(holding.access(), holding.embargoUntil()))
                        .distinct()
                        .count()
                > 1;
        return each(numbers, number -> {
            Holding before = holdings.of(number);
            if (mixed && before.isEasedBy(access, embargoUntil)) {
                throw new BadInputException("It is kept back more strictly than that. To change this, select it alone,"
                        + " or with others that are kept back in the same way.");
            }
            reviews.allow(
                    number,
                    access,
                    access == Access.OPEN || embargoUntil != null ? embargoUntil : before.embargoUntil());
        });
    }

    /** A slip in a value must not spoil many records at once. */
    private static void refuseFaults(Map<Field, String> changes, List<Finding> findings) {
        for (Field field : changes.keySet()) {
            Finding fault = faultOf(field, findings);
            if (fault != null) {
                throw new BadInputException(fault.message());
            }
        }
    }

    private static @Nullable Finding faultOf(Field field, List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.blocking() && field.spelling().equals(finding.key()))
                .findFirst()
                .orElse(null);
    }

    private static List<String> distinct(List<String> numbers) {
        List<String> distinct = numbers.stream().distinct().toList();
        if (distinct.isEmpty() || distinct.size() > MOST) {
            throw new BadInputException("Select at least one object, and no more than " + MOST + ".");
        }
        return distinct;
    }

    private static Outcome each(List<String> numbers, Consumer<String> act) {
        List<String> distinct = distinct(numbers);
        List<Refusal> refused = new ArrayList<>();
        for (String number : distinct) {
            try {
                act.accept(number);
            } catch (BadInputException | NotFoundException refusal) {
                refused.add(new Refusal(number, String.valueOf(refusal.getMessage())));
            }
        }
        return new Outcome(distinct.size() - refused.size(), List.copyOf(refused));
    }
}

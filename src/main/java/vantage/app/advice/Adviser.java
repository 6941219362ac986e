package vantage.app.advice;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.catalogue.Equipment;
import vantage.app.catalogue.Institution;
import vantage.app.files.Spellings;
import vantage.app.inventory.Item;
import vantage.rules.HousePolicy;
import vantage.rules.technique.AddedRules;
import vantage.rules.technique.Advice;
import vantage.rules.technique.BrokenRulesException;
import vantage.rules.technique.Option;
import vantage.rules.technique.RefusedException;
import vantage.rules.technique.Status;
import vantage.rules.technique.TechniquePolicy;
import vantage.rules.technique.TechniqueRules;
import vantage.rules.technique.brief.Entry;
import vantage.rules.technique.brief.Subject;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.SetUp;

/**
 * Advises on objects for one institution. The advice on an object never depends on the others, or on their order; like
 * objects share one {@link Advice}. Make one for each plan or what-if, use it from one thread, and close it.
 */
public final class Adviser implements AutoCloseable {
    private final Institution institution;
    private final Calibration calibration;
    private final AddedRules added;
    private final TechniqueRules own;
    private final Map<Subject, Advice> given = new HashMap<>();

    /** The rules as they would be with what can be rented, and with the whole catalogue. Made when first needed. */
    private final Map<Boolean, TechniqueRules> byRented = new HashMap<>();

    public Adviser(Institution institution, Calibration calibration, AddedRules added) {
        this.institution = institution;
        this.calibration = calibration;
        this.added = added;
        own = rulesFor(institution);
    }

    /** The advice on one object. If an added rule fails as it runs, a {@link BadInputException} names its file and line. */
    public Advice advise(Item item) {
        Subject subject = Subjects.of(item);
        Entry entry = Subjects.entryOf(item);
        // Added rules can tell like objects apart by their entries.
        return added.isEmpty()
                ? given.computeIfAbsent(subject, unused -> advise(subject, entry))
                : refusing(item, () -> advise(subject, entry));
    }

    /**
     * The option for a set-up that a manager chooses against the advice.
     *
     * @throws BadInputException if the set-up is unknown, vetoed or fails a hard limit, or the object needs a survey
     */
    public Option override(Item item, String setUpId) {
        SetUp setUp = Spellings.typedAs(setUpId, setUps(), SetUp::id)
                .orElseThrow(() -> new BadInputException("\"" + setUpId + "\" is not a set-up of your equipment. "
                        + Spellings.hint(
                                setUpId, setUps().stream().map(SetUp::id).toList(), "set-ups")));
        return refusing(item, () -> own.impose(Subjects.of(item), Subjects.entryOf(item), setUp));
    }

    /** Each of the institution's devices alone, and the pairs that they form. */
    public List<SetUp> setUps() {
        return own.setUps();
    }

    @Override
    public void close() {
        own.close();
        byRented.values().forEach(TechniqueRules::close);
    }

    private Advice advise(Subject subject, Entry entry) {
        Advice advice = own.advise(subject, entry);
        if (advice.status() != Status.UNSCANNABLE) {
            return advice;
        }
        for (boolean rented : List.of(true, false)) {
            List<Equipment> others = rented ? institution.rentable() : institution.catalogue();
            if (others.stream().allMatch(each -> institution.owns(each.id()))) {
                continue;
            }
            Option option = leastOutlay(
                    byRented.computeIfAbsent(rented, unused -> rulesFor(institution.withAnyMissing(others)))
                            .advise(subject, entry),
                    others);
            if (option != null) {
                List<Device> missing = option.setUp().devices().stream()
                        .filter(device -> !institution.owns(device.id()))
                        .toList();
                return own.withRemedy(advice, option.setUp(), missing, rented);
            }
        }
        return advice;
    }

    /** The best option may need a device that costs ten times as much as another which does the whole job too. */
    private @Nullable Option leastOutlay(Advice wider, List<Equipment> others) {
        return wider.options().stream()
                .filter(option -> !option.fallsShort())
                .min(Comparator.comparingDouble(option -> others.stream()
                        .filter(each -> !institution.owns(each.id())
                                && option.setUp().devices().contains(each.device()))
                        .mapToDouble(Adviser::outlay)
                        .sum()))
                .orElse(wider.chosen());
    }

    /** A price of 0 is one that is not known. */
    private static double outlay(Equipment lacking) {
        if (lacking.rentPerDay() > 0) {
            return lacking.rentPerDay();
        }
        return lacking.price() > 0 ? lacking.price() : Double.POSITIVE_INFINITY;
    }

    private TechniqueRules rulesFor(Institution equipped) {
        return new TechniqueRules(
                HousePolicy.over(TechniquePolicy.weighing(equipped.weights())),
                equipped.owned().stream().map(Equipment::device).toList(),
                equipped::canRun,
                new EffortModel(equipped, calibration),
                added);
    }

    private static <T> T refusing(Item item, Supplier<T> question) {
        try {
            return question.get();
        } catch (RefusedException e) {
            throw new BadInputException("The choice for " + item.id() + " cannot be overridden. " + e.getMessage(), e);
        } catch (BrokenRulesException e) {
            throw new BadInputException(e.faults(), e);
        }
    }
}

package vantage.app.catalogue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.files.YamlFile;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Weights;
import vantage.rules.technique.equipment.Technique;

/** Reads the file in which an institution lists its equipment, people, rates and weights. Every part is optional. */
public final class InstitutionFile {
    static final List<String> KEYS = List.of("currency", "rates", "owns", "could rent", "people", "closed", "weights");
    static final List<String> PURPOSE_KEYS =
            Stream.of(Purpose.values()).map(InstitutionFile::keyOf).toList();
    static final List<String> CRITERION_KEYS =
            Stream.of(Criterion.values()).map(Criterion::spelling).toList();
    static final List<String> RATE_KEYS = List.of("labour", "specialist", "dollar");
    static final List<String> PERSON_KEYS = List.of("name", "skills", "days", "hours a day", "leave");

    /** Estimates, for the currencies in which a file may leave its rates out. */
    private static final Map<String, Double> DOLLAR_IN = Map.of("EUR", 0.9, "USD", 1.0);

    private static final double LABOUR_DOLLARS = 40;
    private static final double SPECIALIST_TIMES = 1.5;

    private InstitutionFile() {}

    /** A file to start from, which explains each line. */
    public static String starter() {
        return Catalogue.resource("starter.yaml");
    }

    /** Refuses an empty file, which would stand for the whole catalogue. */
    public static String textOf(Path file) {
        String text = YamlFile.textOf(file);
        if (text.isBlank()) {
            throw new BadInputException(
                    Folders.nameOf(file) + " is empty. Fill it in, or leave it out to consider the whole catalogue.");
        }
        return text;
    }

    /** {@code name} is that of the file, for messages. */
    public static Institution parse(String name, String text) {
        var file = new YamlFile(name, text, "currency: EUR");
        Section top = Section.of(file, name, file.entries(), KEYS);
        String currency = top.find("currency").map(InstitutionFile::currency).orElse("EUR");
        Section rates = top.find("rates").map(each -> each.section(RATE_KEYS)).orElse(new Section(name, Map.of()));
        if (!DOLLAR_IN.containsKey(currency) && !rates.fields().keySet().containsAll(Set.of("labour", "dollar"))) {
            throw top.get("currency")
                    .fault("is " + currency + ", so rates needs a value for labour, the cost of an hour, and one for"
                            + " dollar, what a US dollar is worth in " + currency
                            + ". The catalogue is priced in dollars.");
        }
        double dollar = rates.find("dollar").map(Amounts::positive).orElse(DOLLAR_IN.getOrDefault(currency, 1.0));
        double labour = rates.find("labour").map(Amounts::number).orElse(LABOUR_DOLLARS * dollar);
        double specialist = rates.find("specialist").map(Amounts::number).orElse(SPECIALIST_TIMES * labour);

        var lists = new EquipmentList(Catalogue.BUILT_IN.get(), dollar);
        List<Equipment> catalogue = lists.all();
        List<Equipment> owned = lists.read(top.items("owns"), false);
        List<Equipment> rentable = lists.read(top.items("could rent"), true);
        return new Institution(
                owned.isEmpty() ? catalogue : owned,
                rentable,
                catalogue,
                people(top, Stream.of(catalogue, owned, rentable).flatMap(List::stream)),
                new Rates(currency, labour, specialist),
                top.find("weights").map(InstitutionFile::weights).orElse(Weights.STANDARD));
    }

    private static String currency(Field field) {
        try {
            return Currency.getInstance(field.text().toUpperCase(Locale.ROOT)).getCurrencyCode();
        } catch (IllegalArgumentException e) {
            throw field.fault("must be a code of three letters, such as EUR or GBP, but is \"" + field.text() + "\".");
        }
    }

    private static List<Person> people(Section top, Stream<Equipment> equipment) {
        List<String> skills = Stream.of(
                        Stream.of(Person.ALL),
                        Stream.of(Technique.values()).map(Technique::spelling),
                        equipment.map(Equipment::id))
                .flatMap(each -> each)
                .distinct()
                .toList();
        List<Dates> closed = Calendars.dates(top.items("closed"));
        List<Person> people = new ArrayList<>();
        for (Field item : top.items("people")) {
            Person person = person(item.section(PERSON_KEYS), skills, closed);
            if (people.stream().anyMatch(other -> other.name().equals(person.name()))) {
                throw item.fault("lists " + person.name() + " twice. Give each person a name of their own.");
            }
            people.add(person);
        }
        return people.isEmpty()
                ? List.of(new Person("Technician", Set.of(Person.ALL), Person.USUAL_DAYS, Person.USUAL_HOURS, closed))
                : people;
    }

    private static Person person(Section entry, List<String> skills, List<Dates> closed) {
        double hours = entry.find("hours a day").map(Amounts::positive).orElse(Person.USUAL_HOURS);
        if (hours > 24) {
            throw entry.get("hours a day").fault("cannot be more than 24.");
        }
        return new Person(
                entry.get("name").text(),
                entry.get("skills").items().stream()
                        .map(skill -> skill.oneOf(skills, each -> each))
                        .collect(Collectors.toSet()),
                entry.find("days").map(Calendars::weekdays).orElse(Person.USUAL_DAYS),
                hours,
                Stream.concat(Calendars.dates(entry.items("leave")).stream(), closed.stream())
                        .toList());
    }

    private static Weights weights(Field field) {
        Section purposes = field.section(PURPOSE_KEYS);
        Weights weights = Weights.STANDARD;
        for (Purpose purpose : Purpose.values()) {
            Field row = purposes.find(keyOf(purpose)).orElse(null);
            weights = row == null ? weights : changed(weights, purpose, row);
        }
        return weights;
    }

    private static Weights changed(Weights before, Purpose purpose, Field row) {
        Section given = row.section(CRITERION_KEYS);
        Weights weights = before;
        double total = 0;
        for (Criterion criterion : Criterion.values()) {
            double weight =
                    given.find(criterion.spelling()).map(Amounts::number).orElse(before.of(purpose, criterion));
            weights = weights.with(purpose, criterion, weight);
            total += weight;
        }
        if (total == 0) {
            throw row.fault("needs at least one weight that is more than 0.");
        }
        return weights;
    }

    private static String keyOf(Purpose purpose) {
        return purpose.name().toLowerCase(Locale.ROOT);
    }
}

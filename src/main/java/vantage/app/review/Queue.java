package vantage.app.review;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.app.production.Status;
import vantage.app.publication.Holding;
import vantage.app.publication.Holdings;
import vantage.app.publication.Register;
import vantage.app.publication.Settings;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;

/** The models that wait for a registrar, each with what its record lacks. A record is checked again only when it changes. */
public final class Queue {
    private final Directory directory;
    private final Register register;
    private final Holdings holdings;
    private final Production production;
    private final Map<String, Checked> checked = new ConcurrentHashMap<>();

    /**
     * A model that waits, with what somebody who approves it from the list should know.
     *
     * @param title as its record has it now, like the {@code place} and the {@code rights}; each is empty if it has none
     * @param concerns what the steps were unsure of
     */
    public record Waiting(
            String number,
            String title,
            String place,
            String rights,
            @Nullable String campaign,
            @Nullable Instant since,
            List<Finding> findings,
            List<String> concerns,
            Holding publication) {
        public List<Finding> faults() {
            return findings.stream().filter(Finding::blocking).toList();
        }
    }

    /** Which records are wanted. */
    public enum Need {
        READY(null),
        FAULTY(null),
        RIGHTS(Field.RIGHTS),
        TYPE(Field.TYPE),
        TITLE(Field.TITLE),
        DESCRIPTION(Field.DESCRIPTION),
        PURPOSE(Field.PURPOSE);

        private final @Nullable Field field;

        Need(@Nullable Field field) {
            this.field = field;
        }

        private boolean admits(Waiting model) {
            return field == null
                    ? model.faults().isEmpty() == (this == READY)
                    : model.findings().stream()
                            .anyMatch(finding -> field.spelling().equals(finding.key()));
        }
    }

    /** All that the check of a record depends on. */
    private record Stamp(Entry object, int sheetVersion, Holding holding, Settings settings) {}

    private record Checked(Stamp stamp, Waiting model) {}

    Queue(Directory directory, Register register, Holdings holdings, Production production) {
        this.directory = directory;
        this.register = register;
        this.holdings = holdings;
        this.production = production;
    }

    /** In the order of their numbers. Null and the empty name set no condition. */
    public Paged<Waiting> list(Paging paging, String campaign, @Nullable Need need) {
        List<Entry> objects = directory.search(new Filter(paging.q(), Set.of(Status.TO_REVIEW), campaign));
        Settings settings = register.settings();
        Function<Entry, Waiting> check = object -> check(
                new Stamp(object, register.sheetVersion(object.number()), holdings.of(object.number()), settings));
        return need == null
                ? paging.cut(objects).map(check)
                : paging.cut(objects.stream().map(check).filter(need::admits).toList());
    }

    /** The model to review after this one: the next in the list, or at its end the first. */
    public Optional<String> after(String number) {
        List<String> waiting = directory.search(Filter.of(Status.TO_REVIEW)).stream()
                .map(Entry::number)
                .toList();
        return Stream.concat(waiting.stream().skip(waiting.indexOf(number) + 1L), waiting.stream())
                .filter(other -> !other.equals(number))
                .findFirst();
    }

    public List<String> campaigns() {
        return directory.campaigns();
    }

    private Waiting check(Stamp stamp) {
        Checked known = checked.get(stamp.object().number());
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Checked(stamp, read(stamp.object(), stamp.holding()));
            checked.put(stamp.object().number(), known);
        }
        return known.model();
    }

    private Waiting read(Entry object, Holding holding) {
        ObjectDescription said =
                register.sheet(object.number(), object.digitisation()).written();
        return new Waiting(
                object.number(),
                Objects.toString(said.title(), ""),
                Objects.toString(said.get(Field.PLACE), ""),
                Objects.toString(said.rights(), ""),
                object.campaign(),
                object.since(),
                register.findings(object.number(), object.digitisation()),
                production.concerns(object.digitisation()),
                holding);
    }
}

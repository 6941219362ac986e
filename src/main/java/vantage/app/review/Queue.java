package vantage.app.review;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Status;
import vantage.app.publication.Register;
import vantage.app.publication.Settings;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;

/** The models that wait for a registrar, each with what its record lacks. A record is checked again only when it changes. */
public final class Queue {
    private final Directory directory;
    private final Register register;
    private final Map<String, Checked> checked = new ConcurrentHashMap<>();

    /** A model that waits. Its title is the one that its record has now. */
    public record Waiting(
            String number,
            String title,
            @Nullable String campaign,
            @Nullable Instant since,
            List<Finding> findings) {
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
    private record Stamp(Entry object, int sheetVersion, Settings settings) {}

    private record Checked(Stamp stamp, Waiting model) {}

    Queue(Directory directory, Register register) {
        this.directory = directory;
        this.register = register;
    }

    /** In the order of their numbers. Null and the empty name set no condition. */
    public Paged<Waiting> list(Paging paging, String campaign, @Nullable Need need) {
        List<Entry> objects = directory.search(new Filter(paging.q(), Set.of(Status.TO_REVIEW), campaign));
        Settings settings = register.settings();
        Function<Entry, Waiting> check =
                object -> check(new Stamp(object, register.sheetVersion(object.number()), settings));
        return need == null
                ? paging.cut(objects).map(check)
                : paging.cut(objects.stream().map(check).filter(need::admits).toList());
    }

    public List<String> campaigns() {
        return directory.campaigns();
    }

    private Waiting check(Stamp stamp) {
        Entry object = stamp.object();
        Checked known = checked.get(object.number());
        if (known == null || !known.stamp().equals(stamp)) {
            String id = object.digitisation();
            String title = register.sheet(object.number(), id).written().title();
            known = new Checked(
                    stamp,
                    new Waiting(
                            object.number(),
                            title == null ? "" : title,
                            object.campaign(),
                            object.since(),
                            register.findings(object.number(), id)));
            checked.put(object.number(), known);
        }
        return known.model();
    }
}

package vantage.app.erasure;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.NaturalOrder;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Voiding;
import vantage.app.publication.Register;
import vantage.app.storage.Digitisations;

/**
 * The only way in which an original is destroyed. One transaction changes every record and writes the log, and the files are
 * deleted after it, so a crash leaves either nothing done or an entry that the next start finishes.
 */
@Component
public final class Eraser {
    private static final int LONGEST_REASON = 2000;
    private static final String ENDED = "An administrator erased files that this object's model rested on,"
            + " and with them the model and all else that was made from them.";

    private final Directory directory;
    private final Belongings belongings;
    private final Planner planner;
    private final Voiding voiding;
    private final Register register;
    private final Digitisations digitisations;
    private final Shredder shredder;
    private final ErasureLog log;

    /**
     * A confirmed wish to erase.
     *
     * @param files their hashes
     * @param seal of the plan that was shown for them
     * @param number the object's, typed once more
     */
    public record Order(Set<String> files, String reason, String seal, String number) {}

    Eraser(
            Directory directory,
            Belongings belongings,
            Planner planner,
            Voiding voiding,
            Register register,
            Digitisations digitisations,
            Shredder shredder,
            JdbcClient sql) {
        this.directory = directory;
        this.belongings = belongings;
        this.planner = planner;
        this.voiding = voiding;
        this.register = register;
        this.digitisations = digitisations;
        this.shredder = shredder;
        log = new ErasureLog(sql);
    }

    public static String checkedReason(String typed) {
        if (typed.isBlank() || typed.length() > LONGEST_REASON) {
            throw new BadInputException("Say why the files must go, in at most " + LONGEST_REASON + " characters.");
        }
        return typed.strip();
    }

    public ErasureLog log() {
        return log;
    }

    /** All that can be erased, each once, in order of name. */
    public List<Original> originals(String number) {
        Map<String, Original> distinct = new LinkedHashMap<>();
        belongings
                .originals(number, belongings.runs(directory.get(number)))
                .forEach(file -> distinct.putIfAbsent(file.sha256(), file));
        return distinct.values().stream()
                .sorted(Comparator.comparing(Original::name, NaturalOrder.OF_NAMES))
                .toList();
    }

    /** Takes the hashes of some of the object's {@link #originals}, and changes nothing. */
    public Plan plan(String number, Set<String> files) {
        return planner.plan(number, planner.reach(directory.get(number), files));
    }

    /** Returns the entry of the log, which is unfinished if a file could not be deleted just now. */
    public Erasure erase(String number, Order order, String who) {
        return voiding.alone(() -> {
            String id = order(number, order, who);
            shredder.finishAll();
            return log.get(id);
        });
    }

    /** Changes the records and writes the log. Returns the id of the entry. */
    String order(String number, Order order, String who) {
        String reason = checkedReason(order.reason());
        Entry object = directory.get(number);
        if (!order.number().strip().equals(number)) {
            throw new BadInputException("Nothing was erased. To confirm, type the object's number exactly: " + number);
        }
        List<String> ids = belongings.runs(object).stream().map(Run::id).toList();
        var entry = new AtomicReference<String>();
        register.together(number, () -> {
            ids.forEach(digitisations::lock);
            Reach reach = planner.reach(object, order.files());
            Plan plan = planner.plan(number, reach);
            if (!plan.seal().equals(order.seal())) {
                throw new BadInputException(
                        "Nothing was erased, because what would go has changed since it was shown. Look at it again.");
            }
            changeRecords(object, reach, plan, who);
            entry.set(log.add(plan, who, reason));
        });
        ids.forEach(directory::reread); // a process that had ended does not move, but lists must read it again
        return Objects.requireNonNull(entry.get());
    }

    private void changeRecords(Entry object, Reach reach, Plan plan, String who) {
        voiding.takeOut(object, reach.disowned());
        belongings.disown(object.number(), reach.disowned(), reach.steps());
        for (String id : plan.digitisations()) {
            belongings.dropGuess(id, reach.disowned());
            voiding.end(object, id, ENDED, who);
        }
        if (plan.withdraws()) {
            register.removeModel(object.number());
        }
    }
}

package vantage.app.custody;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Required;
import vantage.app.campaign.approval.Workshop;
import vantage.app.web.Caller;
import vantage.app.web.NotFoundException;

/** Starts, pauses and corrects the time spent on objects. Each object's total becomes its campaign's actual hours. */
@Component
public final class Timesheet {
    private static final Duration LONGEST = Duration.ofHours(24);

    private final StintTable stints;
    private final LookUp lookUp;
    private final Workshop workshop;
    private final TransactionTemplate transactions;

    /** The time spent on one object, the latest first, and the sum of what counts. */
    public record Spent(long seconds, List<Stint> stints) {}

    Timesheet(StintTable stints, LookUp lookUp, Workshop workshop, TransactionTemplate transactions) {
        this.stints = stints;
        this.lookUp = lookUp;
        this.workshop = workshop;
        this.transactions = transactions;
    }

    public Spent on(String number) {
        List<Stint> all = stints.of(number);
        return new Spent(
                all.stream()
                        .map(Stint::seconds)
                        .filter(Objects::nonNull)
                        .mapToLong(Long::longValue)
                        .sum(),
                all);
    }

    /** The caller's timer, and the forgotten ones that the caller may correct. */
    public List<Stint> unsettled(Caller caller) {
        return stints.uncounted().stream()
                .filter(stint -> stint.state() == Stint.State.FORGOTTEN
                        ? stint.mayBeCorrectedBy(caller)
                        : stint.personId().equals(caller.id()))
                .toList();
    }

    /** Pauses any other timer of the caller's, since nobody works on two things at once. */
    public synchronized void start(String number, Activity activity, Caller caller) {
        lookUp.known(number);
        boolean runs = stints.runningFor(caller)
                .filter(stint -> stint.state() == Stint.State.RUNNING
                        && stint.number().equals(number)
                        && stint.activity() == activity)
                .isPresent();
        if (!runs) {
            pause(caller);
            stints.add(number, activity, caller, null);
        }
    }

    /** Does nothing if the caller has no timer running. */
    public synchronized void pause(Caller caller) {
        stints.runningFor(caller).ifPresent(stint -> {
            stints.count(stint.id(), stint.state() == Stint.State.RUNNING ? stint.secondsSoFar() : null);
            report(stint.number());
        });
    }

    /** Scanning lasts from the store to the scanner and back, so the object's return pauses the caller's timer for it. */
    synchronized void endScanning(String number, Caller caller) {
        stints.runningFor(caller)
                .filter(stint -> stint.number().equals(number) && stint.activity() == Activity.SCANNING)
                .ifPresent(stint -> pause(caller));
    }

    /** Adds work for which no timer ran. */
    public synchronized void add(String number, Activity activity, Caller caller, Duration time, String why) {
        lookUp.known(number);
        long seconds = secondsOf(time);
        if (seconds == 0) {
            throw new BadInputException("Say how long the work took.");
        }
        String reason = Required.text(why, "The reason");
        transactions.executeWithoutResult(transaction -> stints.noteCorrection(
                stints.add(number, activity, caller, seconds), null, seconds, caller.name(), reason));
        report(number);
    }

    /** Sets how long a stint was, and keeps what it said before. People correct their own, and a manager anybody's. */
    public synchronized void correct(long id, Caller caller, Duration time, String why) {
        Stint stint = stints.find(id).orElseThrow(() -> new NotFoundException("There is no such record of time."));
        if (!stint.mayBeCorrectedBy(caller)) {
            throw new BadInputException("Only " + stint.person() + " or a manager can correct this time.");
        }
        long seconds = secondsOf(time);
        String reason = Required.text(why, "The reason");
        transactions.executeWithoutResult(transaction -> {
            stints.count(id, seconds);
            stints.noteCorrection(id, stint.seconds(), seconds, caller.name(), reason);
        });
        report(stint.number());
    }

    private void report(String number) {
        workshop.approved(number).ifPresent(approved -> {
            long seconds = stints.secondsFor(approved.campaign(), number);
            workshop.setLabour(number, seconds / (double) Duration.ofHours(1).toSeconds());
        });
    }

    private static long secondsOf(Duration time) {
        if (time.isNegative() || time.compareTo(LONGEST) > 0) {
            throw new BadInputException(
                    "One stretch of work lasts from 0 to 24 hours. Add each day's work on its own.");
        }
        return time.toSeconds();
    }
}

package vantage.app.custody.web;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.BadInputException;
import vantage.app.custody.Activity;
import vantage.app.custody.Timesheet;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;

/** The forms for time. They stand on several pages, and name no next page, so the one that sent them is shown again. */
@Controller
@ResponseStatus(HttpStatus.NO_CONTENT)
final class TimePages {
    private final Timesheet timesheet;

    TimePages(Timesheet timesheet) {
        this.timesheet = timesheet;
    }

    @Staff
    @PostMapping("/objects/{key}/time/start")
    void startTimer(@PathVariable ObjectKey key, @RequestParam Activity activity, Caller caller) {
        timesheet.start(key.number(), activity, caller);
    }

    @Staff
    @PostMapping("/time/pause")
    void pauseTimer(Caller caller) {
        timesheet.pause(caller);
    }

    @Staff
    @PostMapping("/objects/{key}/time")
    void addTime(
            @PathVariable ObjectKey key,
            @RequestParam Activity activity,
            @RequestParam @Nullable Integer hours,
            @RequestParam @Nullable Integer minutes,
            @RequestParam String why,
            Caller caller) {
        timesheet.add(key.number(), activity, caller, typed(hours, minutes), why);
    }

    @Staff
    @PostMapping("/time/{id}")
    void correctTime(
            @PathVariable long id,
            @RequestParam @Nullable Integer hours,
            @RequestParam @Nullable Integer minutes,
            @RequestParam String why,
            Caller caller) {
        timesheet.correct(id, caller, typed(hours, minutes), why);
    }

    private static Duration typed(@Nullable Integer hours, @Nullable Integer minutes) {
        if (hours == null && minutes == null) {
            throw new BadInputException("Say how long the work took, in hours or minutes.");
        }
        return Duration.ofHours(Objects.requireNonNullElse(hours, 0))
                .plusMinutes(Objects.requireNonNullElse(minutes, 0));
    }
}

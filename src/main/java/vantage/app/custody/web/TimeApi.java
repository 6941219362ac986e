package vantage.app.custody.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.custody.Activity;
import vantage.app.custody.LookUp;
import vantage.app.custody.Stint;
import vantage.app.custody.Timesheet;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;

@RestController
@RequestMapping("/api")
@Tag(name = "Time")
final class TimeApi {
    private final Timesheet timesheet;
    private final LookUp lookUp;

    record TimerStart(Activity activity) {}

    record TimeAdded(Activity activity, Integer minutes, String reason) {}

    record TimeCorrected(Integer minutes, String reason) {}

    TimeApi(Timesheet timesheet, LookUp lookUp) {
        this.timesheet = timesheet;
        this.lookUp = lookUp;
    }

    @Allowed
    @GetMapping("/objects/{key}/time")
    @Operation(summary = "The time spent on an object, with every correction")
    Timesheet.Spent spent(@PathVariable ObjectKey key) {
        return timesheet.on(lookUp.known(key.number()).number());
    }

    @Staff
    @PostMapping("/objects/{key}/time/start")
    @Operation(summary = "Start the caller's timer, and pause any other of theirs")
    Timesheet.Spent startTimer(@PathVariable ObjectKey key, @RequestBody TimerStart start, Caller caller) {
        timesheet.start(key.number(), start.activity(), caller);
        return spent(key);
    }

    @Staff
    @PostMapping("/objects/{key}/time")
    @Operation(summary = "Add work for which no timer ran")
    Timesheet.Spent addTime(@PathVariable ObjectKey key, @RequestBody TimeAdded added, Caller caller) {
        timesheet.add(key.number(), added.activity(), caller, Duration.ofMinutes(added.minutes()), added.reason());
        return spent(key);
    }

    @Allowed
    @GetMapping("/time")
    @Operation(summary = "The caller's timer, and the forgotten ones that the caller may correct")
    List<Stint> unsettled(Caller caller) {
        return timesheet.unsettled(caller);
    }

    @Staff
    @PostMapping("/time/pause")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Pause the caller's timer")
    void pauseTimer(Caller caller) {
        timesheet.pause(caller);
    }

    @Staff
    @PutMapping("/time/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Correct a stretch of one's own time or, as a manager, of anybody's")
    void correctTime(@PathVariable long id, @RequestBody TimeCorrected corrected, Caller caller) {
        timesheet.correct(id, caller, Duration.ofMinutes(corrected.minutes()), corrected.reason());
    }
}

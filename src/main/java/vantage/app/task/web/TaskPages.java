package vantage.app.task.web;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.custody.CheckOuts;
import vantage.app.custody.Timesheet;
import vantage.app.custody.web.Staff;
import vantage.app.production.Directory;
import vantage.app.task.Kind;
import vantage.app.task.Tasks;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Page;
import vantage.app.web.Paging;

/** My tasks: the page that everybody sees first. */
@Controller
@RequestMapping("/tasks")
final class TaskPages {
    private final Tasks tasks;
    private final Timesheet timesheet;
    private final CheckOuts checkOuts;
    private final Directory directory;

    TaskPages(Tasks tasks, Timesheet timesheet, CheckOuts checkOuts, Directory directory) {
        this.tasks = tasks;
        this.timesheet = timesheet;
        this.checkOuts = checkOuts;
        this.directory = directory;
    }

    @Allowed
    @GetMapping
    ModelAndView list(
            @RequestParam @Nullable Kind kind,
            @RequestParam Tasks.@Nullable Whose whose,
            @RequestParam @Nullable String campaign,
            Paging paging,
            Caller caller) {
        return new ModelAndView(
                "task/list",
                Map.of(
                        "rows", tasks.list(caller, new Tasks.Sought(kind, whose, campaign), paging),
                        "counts", tasks.counts(caller),
                        "campaigns", directory.campaigns(),
                        "timers", timesheet.unsettled(caller),
                        "held", checkOuts.heldBy(caller)));
    }

    /** It names no next page, so the list is shown again as it was filtered. */
    @Staff
    @PostMapping("/take")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void takeTasks(@RequestParam(defaultValue = "") Set<String> task, Caller caller, Notices notices, Page page) {
        tell("tasks.took", tasks.take(ticked(task, page), caller), task, notices);
    }

    @Staff
    @PostMapping("/hand-back")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void handBackTasks(@RequestParam(defaultValue = "") Set<String> task, Caller caller, Notices notices, Page page) {
        tell("tasks.handedBack", tasks.handBack(ticked(task, page), caller), task, notices);
    }

    private static Set<String> ticked(Set<String> ids, Page page) {
        if (ids.isEmpty()) {
            throw new BadInputException(page.t("tasks.noneTicked"));
        }
        return ids;
    }

    private static void tell(String key, int done, Set<String> asked, Notices notices) {
        if (done > 0) {
            notices.done(key, done);
        }
        if (done < asked.size()) {
            notices.warn(key + ".not", asked.size() - done);
        }
    }
}

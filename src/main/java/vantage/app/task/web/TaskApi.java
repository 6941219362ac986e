package vantage.app.task.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.custody.web.Staff;
import vantage.app.task.Kind;
import vantage.app.task.Tasks;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

@RestController
@RequestMapping("/api/tasks")
@Tag(name = "Tasks")
final class TaskApi {
    private final Tasks tasks;

    record TaskIds(Set<String> ids) {}

    /** Those that were passed over are done, gone, or somebody else's. */
    record TaskTally(int done, int passedOver) {
        static TaskTally of(int done, TaskIds asked) {
            return new TaskTally(done, asked.ids().size() - done);
        }
    }

    TaskApi(Tasks tasks) {
        this.tasks = tasks;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "What waits for the caller's roles: their own first, then in the order of the plan")
    Paged<Tasks.Row> list(
            @RequestParam @Nullable Kind kind,
            @RequestParam Tasks.@Nullable Whose whose,
            @RequestParam @Nullable String campaign,
            Paging paging,
            Caller caller) {
        return tasks.list(caller, new Tasks.Sought(kind, whose, campaign), paging);
    }

    @Allowed
    @GetMapping("/counts")
    @Operation(summary = "How many tasks of each kind wait for the caller's roles")
    Map<Kind, Long> counts(Caller caller) {
        return tasks.counts(caller);
    }

    @Staff
    @PostMapping("/take")
    @Operation(summary = "Take tasks that are free")
    TaskTally takeTasks(@RequestBody TaskIds asked, Caller caller) {
        return TaskTally.of(tasks.take(asked.ids(), caller), asked);
    }

    @Staff
    @PostMapping("/hand-back")
    @Operation(summary = "Hand back one's own tasks or, as a manager, anybody's")
    TaskTally handBackTasks(@RequestBody TaskIds asked, Caller caller) {
        return TaskTally.of(tasks.handBack(asked.ids(), caller), asked);
    }
}

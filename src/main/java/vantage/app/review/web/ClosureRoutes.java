package vantage.app.review.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.publication.Closure;
import vantage.app.web.Allowed;
import vantage.app.web.Notices;
import vantage.app.web.Role;

/** The button and the route that end a {@link Closure}. */
@Controller
@Allowed({Role.REGISTRAR, Role.ADMINISTRATOR})
@Tag(name = "Reviews")
final class ClosureRoutes {
    private final Closure closure;

    /** While it is closed, {@code backedUpAt} gives the time of the backup that was restored. */
    record ClosureState(boolean closed, @Nullable Instant backedUpAt) {}

    ClosureRoutes(Closure closure) {
        this.closure = closure;
    }

    @PostMapping("/publishing/reopen")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reopenTheCollection(Notices notices) {
        closure.end();
        notices.done("closure.ended");
    }

    @ResponseBody
    @GetMapping("/api/publishing/closure")
    @Operation(summary = "Whether a restore has closed the collection to the public")
    ClosureState closure() {
        return closure.cause()
                .map(cause -> new ClosureState(true, cause.backedUpAt()))
                .orElse(new ClosureState(false, null));
    }

    @ResponseBody
    @PostMapping("/api/publishing/reopen")
    @Operation(summary = "Reopen the collection after a restore, once the list of public objects has been checked")
    ClosureState reopenTheCollection() {
        closure.end();
        return closure();
    }
}

package vantage.app.review.web;

import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.publication.Closure;
import vantage.app.web.Allowed;
import vantage.app.web.Notices;
import vantage.app.web.Role;

/** The button that ends a {@link Closure}. */
@Controller
@Allowed({Role.REGISTRAR, Role.ADMINISTRATOR})
final class ClosureRoutes {
    private final Closure closure;

    ClosureRoutes(Closure closure) {
        this.closure = closure;
    }

    @PostMapping("/publishing/reopen")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reopenTheCollection(Notices notices) {
        closure.end();
        notices.done("closure.ended");
    }
}

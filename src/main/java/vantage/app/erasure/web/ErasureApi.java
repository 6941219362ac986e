package vantage.app.erasure.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.erasure.Eraser;
import vantage.app.erasure.Erasure;
import vantage.app.erasure.Original;
import vantage.app.erasure.Plan;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

@RestController
@Allowed(Role.ADMINISTRATOR)
@RequestMapping("/api")
@Tag(name = "Erasures")
final class ErasureApi {
    private final Eraser eraser;

    /** The files go by their hashes. */
    record FilesToErase(Set<String> files) {}

    ErasureApi(Eraser eraser) {
        this.eraser = eraser;
    }

    @GetMapping("/objects/{key}/originals")
    @Operation(summary = "Every file that was received for the object and can be erased, with those that were removed")
    List<Original> originals(@PathVariable ObjectKey key) {
        return eraser.originals(key.number());
    }

    @PostMapping("/objects/{key}/erasures/plan")
    @Operation(summary = "What erasing these files would do; changes nothing")
    Plan planErasure(@PathVariable ObjectKey key, @RequestBody FilesToErase picked) {
        return eraser.plan(key.number(), picked.files());
    }

    @PostMapping("/objects/{key}/erasures")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Erase files for good, given the seal of their plan, a reason and the object's number")
    Erasure eraseFiles(@PathVariable ObjectKey key, @RequestBody Eraser.Order order, Caller caller) {
        return eraser.erase(key.number(), order, caller.name());
    }

    @GetMapping("/erasures")
    @Operation(summary = "The log of erasures, the latest first")
    Paged<Erasure> erasures(Paging paging) {
        return eraser.log().page(paging);
    }
}

package vantage.app.custody.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.custody.CheckOuts;
import vantage.app.custody.Conservation;
import vantage.app.custody.Custody;
import vantage.app.custody.Handling;
import vantage.app.custody.Logbook;
import vantage.app.custody.LookUp;
import vantage.app.custody.Outstanding;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

@RestController
@RequestMapping("/api/objects/{key}/handling")
@Tag(name = "Custody")
final class HandlingApi {
    private final LookUp lookUp;
    private final Custody custody;
    private final CheckOuts checkOuts;
    private final Conservation conservation;
    private final Logbook logbook;
    private final Outstanding outstanding;

    record Leaving(String condition, @Nullable String place) {}

    record Returning(String condition, Boolean changed) {}

    /** {@code missing} is what its photographs lack, for which it will have to come out again. */
    record Returned(@JsonUnwrapped Handling handling, List<String> missing) {}

    /** {@code words} are those of a restriction of the kind UNREAD. */
    record RestrictionCase(Prohibition.Kind kind, @Nullable String words, String reason) {
        Prohibition restriction() {
            return new Prohibition(kind, Objects.toString(words, ""));
        }
    }

    record ConservatorsWords(String words) {}

    HandlingApi(
            LookUp lookUp,
            Custody custody,
            CheckOuts checkOuts,
            Conservation conservation,
            Logbook logbook,
            Outstanding outstanding) {
        this.lookUp = lookUp;
        this.custody = custody;
        this.checkOuts = checkOuts;
        this.conservation = conservation;
        this.logbook = logbook;
        this.outstanding = outstanding;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "What may be done to an object, and who has it")
    Handling handling(@PathVariable ObjectKey key) {
        return custody.of(lookUp.known(key.number()).number());
    }

    @Allowed
    @GetMapping("/log")
    @Operation(summary = "Its check-outs, conditions and restrictions, the latest first")
    Paged<Logbook.Line> log(@PathVariable ObjectKey key, Paging paging) {
        return paging.cut(logbook.of(lookUp.known(key.number()).number()).stream()
                .filter(line -> paging.finds(line.said().words(), line.said().who()))
                .toList());
    }

    @Staff
    @PostMapping("/check-out")
    @Operation(summary = "Take it out of the store, with a note of its condition")
    Handling checkOut(@PathVariable ObjectKey key, @RequestBody Leaving leaving, Caller caller) {
        checkOuts.checkOut(key.number(), caller, Objects.toString(leaving.place(), ""), leaving.condition());
        return handling(key);
    }

    @Staff
    @PostMapping("/return")
    @Operation(summary = "Return it. A changed condition goes to the conservators")
    Returned returnToStore(@PathVariable ObjectKey key, @RequestBody Returning returning, Caller caller) {
        checkOuts.giveBack(key.number(), caller, returning.condition(), returning.changed());
        return new Returned(handling(key), outstanding.of(key.number()));
    }

    @Staff
    @PostMapping("/restrict")
    @Operation(summary = "Add a restriction, which holds at once")
    Handling addRestriction(@PathVariable ObjectKey key, @RequestBody RestrictionCase made, Caller caller) {
        conservation.restrict(key.number(), made.restriction(), caller, made.reason());
        return handling(key);
    }

    @Staff
    @PostMapping("/query")
    @Operation(summary = "Ask the conservators whether a restriction is needed")
    Handling queryRestriction(@PathVariable ObjectKey key, @RequestBody RestrictionCase made, Caller caller) {
        conservation.query(key.number(), made.restriction(), caller, made.reason());
        return handling(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PostMapping("/lift")
    @Operation(summary = "Lift a restriction")
    Handling liftRestriction(@PathVariable ObjectKey key, @RequestBody RestrictionCase made, Caller caller) {
        conservation.lift(key.number(), made.restriction(), caller, made.reason());
        return handling(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PostMapping("/referrals/{id}")
    @Operation(summary = "Answer a changed condition, or a query whose restriction stays")
    Handling answerAsConservator(
            @PathVariable ObjectKey key, @PathVariable long id, @RequestBody ConservatorsWords answer, Caller caller) {
        conservation.answer(key.number(), id, caller, answer.words());
        return handling(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PutMapping("/advice")
    @Operation(summary = "Replace the advice on how to handle it")
    Handling giveHandlingAdvice(@PathVariable ObjectKey key, @RequestBody ConservatorsWords advice, Caller caller) {
        conservation.advise(key.number(), caller, advice.words());
        return handling(key);
    }
}

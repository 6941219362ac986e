package vantage.app.custody.web;

import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.campaign.live.Dossiers;
import vantage.app.custody.CheckOuts;
import vantage.app.custody.Conservation;
import vantage.app.custody.Custody;
import vantage.app.custody.Handling;
import vantage.app.custody.Logbook;
import vantage.app.custody.LookUp;
import vantage.app.custody.OnRigs;
import vantage.app.custody.Outstanding;
import vantage.app.custody.Timesheet;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.ObjectKey;
import vantage.app.web.Page;
import vantage.app.web.Role;
import vantage.app.web.Tab;

/** An object's Handling tab, and all that is done there but for time. */
@Controller
@RequestMapping("/objects/{key}/handling")
final class HandlingPages {
    private final LookUp lookUp;
    private final Custody custody;
    private final CheckOuts checkOuts;
    private final Conservation conservation;
    private final Logbook logbook;
    private final Timesheet timesheet;
    private final Dossiers dossiers;
    private final Outstanding outstanding;
    private final OnRigs onRigs;

    HandlingPages(
            LookUp lookUp,
            Custody custody,
            CheckOuts checkOuts,
            Conservation conservation,
            Logbook logbook,
            Timesheet timesheet,
            Dossiers dossiers,
            Outstanding outstanding,
            OnRigs onRigs) {
        this.lookUp = lookUp;
        this.custody = custody;
        this.checkOuts = checkOuts;
        this.conservation = conservation;
        this.logbook = logbook;
        this.timesheet = timesheet;
        this.dossiers = dossiers;
        this.outstanding = outstanding;
        this.onRigs = onRigs;
    }

    @Allowed
    @GetMapping
    ModelAndView show(@PathVariable ObjectKey key) {
        return new ModelAndView(
                "custody/handling",
                Map.of(
                        "object",
                        lookUp.known(key.number()),
                        "handling",
                        custody.of(key.number()),
                        "setUp",
                        dossiers.approvedSetUp(key.number()).orElse(""),
                        "missing",
                        outstanding.of(key.number()),
                        "rig",
                        onRigs.rigHolding(key.number()).orElse(""),
                        "log",
                        logbook.of(key.number()),
                        "spent",
                        timesheet.on(key.number())));
    }

    /** A sound object needs no typing, which is hard in gloves. */
    @Staff
    @PostMapping("/check-out")
    String checkOut(
            @PathVariable ObjectKey key,
            @RequestParam boolean damaged,
            @RequestParam(defaultValue = "") String note,
            @RequestParam(defaultValue = "") String place,
            Caller caller,
            Page page,
            Notices notices) {
        checkOuts.checkOut(key.number(), caller, place, damaged || !note.isBlank() ? note : page.t("custody.sound"));
        notices.done("custody.checkedOut", key.number());
        return backTo(key);
    }

    @Staff
    @PostMapping("/return")
    String returnToStore(
            @PathVariable ObjectKey key,
            @RequestParam boolean changed,
            @RequestParam(defaultValue = "") String note,
            Caller caller,
            Page page,
            Notices notices) {
        checkOuts.giveBack(
                key.number(), caller, changed || !note.isBlank() ? note : page.t("custody.unchanged"), changed);
        notices.done(changed ? "custody.returned.changed" : "custody.returned", key.number());
        return backTo(key);
    }

    @Staff
    @PostMapping("/restrict")
    String addRestriction(
            @PathVariable ObjectKey key,
            @RequestParam Prohibition.Kind kind,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        conservation.restrict(key.number(), new Prohibition(kind, why), caller, why);
        notices.done("limits.added");
        return backTo(key);
    }

    @Staff
    @PostMapping("/query")
    String queryRestriction(
            @PathVariable ObjectKey key,
            @RequestParam Prohibition.Kind kind,
            @RequestParam(defaultValue = "") String words,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        conservation.query(key.number(), shown(key, kind, words), caller, why);
        notices.done("limits.queried");
        return backTo(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PostMapping("/lift")
    String liftRestriction(
            @PathVariable ObjectKey key,
            @RequestParam Prohibition.Kind kind,
            @RequestParam(defaultValue = "") String words,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        conservation.lift(key.number(), shown(key, kind, words), caller, why);
        notices.done("limits.lifted");
        return backTo(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PostMapping("/referrals/{id}")
    String answerAsConservator(
            @PathVariable ObjectKey key,
            @PathVariable long id,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        conservation.answer(key.number(), id, caller, why);
        notices.done("limits.answered");
        return backTo(key);
    }

    @Allowed(Role.CONSERVATOR)
    @PostMapping("/advice")
    String giveHandlingAdvice(@PathVariable ObjectKey key, @RequestParam String words, Caller caller) {
        conservation.advise(key.number(), caller, words);
        return backTo(key);
    }

    /** A browser changes the line breaks in what it sends back, so the words are matched without their spacing. */
    private Prohibition shown(ObjectKey key, Prohibition.Kind kind, String words) {
        return custody.of(key.number()).limits().stream()
                .map(Handling.Limit::restriction)
                .filter(each -> each.kind() == kind && unspaced(each.words()).equals(unspaced(words)))
                .findFirst()
                .orElseGet(() -> new Prohibition(kind, words));
    }

    private static String unspaced(String words) {
        return words.replaceAll("\\s", "");
    }

    private static String backTo(ObjectKey key) {
        return "redirect:" + Tab.HANDLING.pathOf(key.number());
    }
}

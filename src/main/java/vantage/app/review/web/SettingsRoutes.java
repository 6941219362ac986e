package vantage.app.review.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.publication.Publications;
import vantage.app.publication.Register;
import vantage.app.publication.Selection;
import vantage.app.publication.Settings;
import vantage.app.web.Allowed;
import vantage.app.web.Notices;
import vantage.app.web.Role;
import vantage.app.web.Trail;

/** What the institution says in every record. Changes are taken one at a time, so that each sees the one before. */
@Controller
@Allowed(Role.REGISTRAR)
@Tag(name = "Reviews")
final class SettingsRoutes {
    private static final String PAGE = "/publishing/settings";

    private final Register register;
    private final Publications publications;

    SettingsRoutes(Register register, Publications publications) {
        this.register = register;
        this.publications = publications;
    }

    @GetMapping(PAGE)
    ModelAndView page() {
        return new ModelAndView("review/settings", Map.of("settings", register.settings(), "inUse", addressIsInUse()));
    }

    @PostMapping(PAGE)
    synchronized String savePublishingSettings(
            @RequestParam String shown,
            @RequestParam String institution,
            @RequestParam(defaultValue = "") String aggregator,
            @RequestParam String publicAddress,
            @RequestParam String contact,
            @RequestParam String language,
            @RequestParam(defaultValue = "false") boolean staffPublic,
            @RequestParam(defaultValue = "false") boolean costsPublic,
            @RequestParam(defaultValue = "false") boolean move,
            Notices notices,
            Trail trail) {
        Settings before = register.settings();
        if (!before.fingerprint().equals(shown)) {
            throw new BadInputException("Someone has changed the settings since you opened them, so yours were not"
                    + " saved. Open them again in a new tab to see how they stand.");
        }
        var typed = new Settings(institution, aggregator, publicAddress, contact, language, staffPublic, costsPublic);
        changePublishingSettings(typed, move, trail);
        notices.done("publishing.settings.saved");
        return before.given() ? "redirect:/publishing" : "redirect:/reviews";
    }

    @ResponseBody
    @GetMapping("/api" + PAGE)
    @Operation(summary = "What the institution says in every record")
    Settings settings() {
        return register.settings();
    }

    @ResponseBody
    @PutMapping("/api" + PAGE)
    @Operation(
            summary = "Change the settings, and with them every record. A public address in use changes only with move")
    synchronized Settings changePublishingSettings(
            @RequestBody Settings settings, @RequestParam(defaultValue = "false") boolean move, Trail trail) {
        String address = register.settings().publicAddress();
        if (!move && !settings.checked().publicAddress().equals(address) && addressIsInUse()) {
            throw new BadInputException("Objects have been published at " + address + ". Another address gives each a"
                    + " new identifier, which Europeana takes for a new object. Confirm the move if you mean it.");
        }
        return Disclosures.note(trail, register.changeSettings(settings));
    }

    private boolean addressIsInUse() {
        return !register.settings().local() && publications.count(Selection.ALL) > 0;
    }
}

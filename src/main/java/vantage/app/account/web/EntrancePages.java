package vantage.app.account.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Audit;
import vantage.app.account.Invitations;
import vantage.app.web.Allowed;
import vantage.app.web.Public;
import vantage.app.web.Role;

/** The pages by which people come in: signing in, and the link that lets them choose a password. */
@Controller
@Public
final class EntrancePages {
    private static final Set<String> PROBLEMS = Set.of("wrong", "wait", "stale", "unknown");

    private final Accounts accounts;
    private final Invitations invitations;
    private final Audit audit;
    private final String singleSignOn;

    EntrancePages(Accounts accounts, Invitations invitations, Audit audit, Optional<SingleSignOn> singleSignOn) {
        this.accounts = accounts;
        this.invitations = invitations;
        this.audit = audit;
        this.singleSignOn = singleSignOn.isPresent() ? SingleSignOn.START : "";
    }

    @Allowed
    @GetMapping("/")
    String home() {
        return "redirect:/tasks";
    }

    @GetMapping(Security.SIGN_IN)
    ModelAndView signIn(@RequestParam(defaultValue = "") String problem) {
        return new ModelAndView(
                "account/signIn",
                Map.of(
                        "problem",
                        PROBLEMS.contains(problem) ? problem : "",
                        "singleSignOn",
                        singleSignOn,
                        "fresh",
                        accounts.all().isEmpty()));
    }

    @GetMapping(Invitations.PATH + "{secret}")
    ModelAndView welcome(@PathVariable String secret) {
        return new ModelAndView("account/welcome", Map.of("invitation", invitations.open(secret)));
    }

    @PostMapping(Invitations.PATH + "{secret}")
    String choosePassword(
            @PathVariable String secret,
            @RequestParam(defaultValue = "") String signIn,
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "") Set<Role> roles,
            @RequestParam String password,
            @RequestParam String again,
            HttpServletRequest request,
            HttpServletResponse response) {
        Account account = invitations.accept(secret, signIn, name, roles, typedTwice(password, again));
        audit.record(account.name(), "Choose password", account.signIn() + " " + account.roles(), false);
        accounts.credentialsOf(account.signIn()).ifPresent(known -> Security.openSession(known, request, response));
        return "redirect:/";
    }

    static String typedTwice(String password, String again) {
        if (!password.equals(again)) {
            throw new BadInputException("The two passwords differ. Type the same one in both boxes.");
        }
        return password;
    }
}

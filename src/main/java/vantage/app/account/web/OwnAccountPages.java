package vantage.app.account.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.AuthenticationException;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.BadInputException;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Tokens;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Page;

/** What people can do to their own account. */
@Controller
@Allowed
@RequestMapping("/me")
final class OwnAccountPages {
    private final Accounts accounts;
    private final Tokens tokens;
    private final PasswordCheck check;

    OwnAccountPages(Accounts accounts, Tokens tokens, PasswordCheck check) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.check = check;
    }

    @GetMapping
    ModelAndView show(Caller caller, HttpServletRequest request) {
        return new ModelAndView(
                "account/own",
                Map.of(
                        "account",
                        accounts.withId(caller.id()),
                        "tokens",
                        tokens.of(caller.id()),
                        "secret",
                        ShownOnce.take(request, caller.id())));
    }

    /** For a page that is older than the session, so that what was typed into it can still be sent. */
    @GetMapping(path = "/csrf", produces = MediaType.TEXT_PLAIN_VALUE)
    @ResponseBody
    String csrfToken(Page page) {
        return page.csrfToken();
    }

    @PostMapping("/password")
    String changePassword(
            Caller caller,
            @RequestParam String current,
            @RequestParam String password,
            @RequestParam String again,
            Notices notices,
            HttpServletRequest request,
            HttpServletResponse response) {
        Account account = accounts.withId(caller.id());
        try {
            check.authenticate(UsernamePasswordAuthenticationToken.unauthenticated(account.signIn(), current));
        } catch (AuthenticationException wrong) {
            throw new BadInputException(
                    "That is not your present password, or it was tried too often. Try again in a moment.", wrong);
        }
        accounts.setPassword(account, EntrancePages.typedTwice(password, again));
        Security.openSession(accounts.credentialsOf(account.signIn()).orElseThrow(), request, response);
        notices.done("own.password.changed");
        return "redirect:/me";
    }

    @PostMapping("/tokens")
    String makeToken(Caller caller, @RequestParam String purpose, HttpServletRequest request) {
        ShownOnce.keep(request, caller.id(), tokens.make(caller.id(), purpose).secret());
        return "redirect:/me";
    }

    @PostMapping("/tokens/{id}/revoke")
    String revokeToken(Caller caller, @PathVariable String id, Notices notices) {
        tokens.revoke(caller.id(), id);
        notices.done("own.tokens.revoked");
        return "redirect:/me";
    }
}

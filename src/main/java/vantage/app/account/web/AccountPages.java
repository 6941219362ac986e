package vantage.app.account.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Audit;
import vantage.app.account.Invitations;
import vantage.app.account.Tokens;
import vantage.app.web.Allowed;
import vantage.app.web.Notices;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;

/** The administrator's pages. */
@Controller
@Allowed(Role.ADMINISTRATOR)
@RequestMapping("/accounts")
final class AccountPages {
    private final Accounts accounts;
    private final Invitations invitations;
    private final Tokens tokens;
    private final Audit audit;

    AccountPages(Accounts accounts, Invitations invitations, Tokens tokens, Audit audit) {
        this.accounts = accounts;
        this.invitations = invitations;
        this.tokens = tokens;
        this.audit = audit;
    }

    @GetMapping
    ModelAndView list(Paging paging) {
        return new ModelAndView("account/list", Map.of("accounts", accounts.find(paging)));
    }

    @GetMapping("/audit")
    ModelAndView audit(Paging paging) {
        return new ModelAndView("account/audit", Map.of("entries", audit.find(paging)));
    }

    @GetMapping("/{id}")
    ModelAndView show(@PathVariable String id, HttpServletRequest request) {
        return new ModelAndView(
                "account/one",
                Map.of(
                        "account",
                        accounts.withId(id),
                        "tokens",
                        tokens.of(id),
                        "link",
                        ShownOnce.take(request, "link " + id)));
    }

    @PostMapping
    String addAccount(
            @RequestParam String signIn,
            @RequestParam String name,
            @RequestParam(defaultValue = "") Set<Role> roles,
            Trail trail,
            HttpServletRequest request) {
        return makePasswordLink(accounts.add(signIn, name, roles).id(), trail, request);
    }

    @PostMapping("/{id}")
    String changeAccount(
            @PathVariable String id,
            @RequestParam String shown,
            @RequestParam String name,
            @RequestParam(defaultValue = "") Set<Role> roles,
            @RequestParam(defaultValue = "false") boolean active,
            Notices notices,
            Trail trail) {
        Account account = accounts.change(id, shown, name, roles, active);
        Auditing.concerning(trail, account);
        notices.done("accounts.saved", account.name());
        return "redirect:/accounts";
    }

    @PostMapping("/{id}/link")
    String makePasswordLink(@PathVariable String id, Trail trail, HttpServletRequest request) {
        Account account = accounts.withId(id);
        Auditing.concerning(trail, account);
        String link = ServletUriComponentsBuilder.fromContextPath(request).toUriString() + invitations.invite(account);
        ShownOnce.keep(request, "link " + id, link);
        return "redirect:/accounts/" + account.id();
    }

    @PostMapping("/{id}/tokens/{token}/revoke")
    String revokeToken(@PathVariable String id, @PathVariable String token, Notices notices) {
        tokens.revoke(id, token);
        notices.done("own.tokens.revoked");
        return "redirect:/accounts/" + accounts.withId(id).id();
    }
}

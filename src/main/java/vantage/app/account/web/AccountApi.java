package vantage.app.account.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Audit;
import vantage.app.account.Invitations;
import vantage.app.account.Tokens;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Trail;

@RestController
@Allowed(Role.ADMINISTRATOR)
@RequestMapping("/api")
@Tag(name = "Accounts")
final class AccountApi {
    private final Accounts accounts;
    private final Invitations invitations;
    private final Tokens tokens;
    private final Audit audit;

    record NewAccount(String signIn, String name, Set<Role> roles) {}

    record AccountChange(String name, Set<Role> roles, boolean active) {}

    record PasswordLink(String path) {}

    record NewToken(String purpose) {}

    AccountApi(Accounts accounts, Invitations invitations, Tokens tokens, Audit audit) {
        this.accounts = accounts;
        this.invitations = invitations;
        this.tokens = tokens;
        this.audit = audit;
    }

    @Allowed
    @GetMapping("/me")
    @Operation(summary = "The caller's account")
    Account me(Caller caller) {
        return accounts.withId(caller.id());
    }

    @Allowed
    @GetMapping("/me/tokens")
    @Operation(summary = "The caller's tokens, without their secrets")
    List<Tokens.Token> ownTokens(Caller caller) {
        return tokens.of(caller.id());
    }

    @Allowed
    @PostMapping("/me/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make a token. Its secret is given only this once")
    Tokens.Made makeToken(Caller caller, @RequestBody NewToken token) {
        return tokens.make(caller.id(), token.purpose());
    }

    @Allowed
    @DeleteMapping("/me/tokens/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke one of the caller's tokens")
    void revokeOwnToken(Caller caller, @PathVariable String id) {
        tokens.revoke(caller.id(), id);
    }

    @GetMapping("/accounts")
    @Operation(summary = "The accounts")
    Paged<Account> accounts(Paging paging) {
        return accounts.find(paging);
    }

    @PostMapping("/accounts")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make an account, which has no password yet")
    Account addAccount(@RequestBody NewAccount wanted, Trail trail) {
        Account account = accounts.add(wanted.signIn(), wanted.name(), wanted.roles());
        Auditing.concerning(trail, account);
        return account;
    }

    @PutMapping("/accounts/{id}")
    @Operation(summary = "Rename an account, change its roles, or close it")
    Account changeAccount(@PathVariable String id, @RequestBody AccountChange change, Trail trail) {
        Account account = accounts.change(id, null, change.name(), change.roles(), change.active());
        Auditing.concerning(trail, account);
        return account;
    }

    @PostMapping("/accounts/{id}/link")
    @Operation(summary = "Make a link that works once, with which the account's owner chooses a password")
    PasswordLink makePasswordLink(@PathVariable String id) {
        return new PasswordLink(invitations.invite(accounts.withId(id)));
    }

    @GetMapping("/accounts/{id}/tokens")
    @Operation(summary = "An account's tokens, without their secrets")
    List<Tokens.Token> tokens(@PathVariable String id) {
        return tokens.of(accounts.withId(id).id());
    }

    @DeleteMapping("/accounts/{id}/tokens/{token}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke anybody's token")
    void revokeToken(@PathVariable String id, @PathVariable String token) {
        tokens.revoke(id, token);
    }

    @GetMapping("/audit")
    @Operation(summary = "The audit trail, the latest first")
    Paged<Audit.Entry> audit(Paging paging) {
        return audit.find(paging);
    }
}

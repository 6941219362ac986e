package vantage.app.account.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserRequest;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.registration.InMemoryClientRegistrationRepository;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.oidc.OidcUserInfo;
import org.springframework.security.oauth2.core.oidc.user.DefaultOidcUser;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.security.web.authentication.AuthenticationSuccessHandler;
import vantage.app.BadInputException;
import vantage.app.account.Accounts;

/**
 * Signing in through the institution's OpenID Connect provider. The provider says who somebody is, by a verified e-mail
 * address; an administrator must have made an account with that address, and gives the roles.
 */
public record SingleSignOn(String issuer, String clientId, String clientSecret) {
    static final String START = "/oauth2/authorization/institution";

    private static final String SESSION_KEY = "sessionKey";

    void offer(HttpSecurity http, Accounts accounts, AuthenticationSuccessHandler welcome) {
        var provider = new InMemoryClientRegistrationRepository(discover());
        http.oauth2Login(login -> login.clientRegistrationRepository(provider)
                .loginPage(Security.SIGN_IN)
                .userInfoEndpoint(info -> info.oidcUserService(request -> userOf(request, accounts)))
                .successHandler(welcome)
                .failureUrl(Security.SIGN_IN + "?problem=unknown"));
    }

    @Override
    public String toString() {
        return issuer;
    }

    private ClientRegistration discover() {
        try {
            return ClientRegistrations.fromOidcIssuerLocation(issuer)
                    .registrationId("institution")
                    .clientId(clientId)
                    .clientSecret(clientSecret)
                    .scope("openid", "email")
                    .build();
        } catch (IllegalArgumentException | IllegalStateException unreached) {
            throw new BadInputException(
                    "No OpenID Connect provider answers as " + issuer
                            + ". Check the address, and that it can be reached.",
                    unreached);
        }
    }

    private static OidcUser userOf(OidcUserRequest request, Accounts accounts) {
        OidcUser user = new OidcUserService().loadUser(request);
        String sessionKey = Optional.ofNullable(user.getEmail())
                .filter(address -> Boolean.TRUE.equals(user.getEmailVerified()))
                .flatMap(accounts::credentialsOf)
                .orElseThrow(() -> new OAuth2AuthenticationException("no_account"))
                .sessionKey();
        return new DefaultOidcUser(
                List.of(), user.getIdToken(), new OidcUserInfo(Map.of(SESSION_KEY, sessionKey)), SESSION_KEY);
    }
}

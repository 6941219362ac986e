package vantage.app.service;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.json.JsonMapper;

/** A small OpenID Connect provider on this computer, which vouches for whomever it is told to. */
final class Provider implements AutoCloseable {
    static final String CLIENT = "vantage";

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final RSAKey key = new RSAKeyGenerator(2048).generate();
    private volatile String idToken = "";

    Provider() throws IOException, JOSEException {
        answer(
                "/.well-known/openid-configuration",
                () -> Map.of(
                        "issuer", issuer(),
                        "authorization_endpoint", issuer() + "/authorise",
                        "token_endpoint", issuer() + "/token",
                        "jwks_uri", issuer() + "/keys",
                        "subject_types_supported", List.of("public")));
        answer("/keys", () -> new JWKSet(key.toPublicJWK()).toJSONObject());
        answer("/token", () -> Map.of("access_token", "unused", "token_type", "Bearer", "id_token", idToken));
        server.start();
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Takes the visitor out to the provider and back, and returns where the service then sends them. */
    String vouch(Visitor visitor, String email, boolean verified) throws JOSEException {
        String start = visitor.get("/sign-in").html().select("a.button").attr("href");
        var asked = UriComponentsBuilder.fromUriString(visitor.get(start).next())
                .build()
                .getQueryParams();
        var token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.RS256),
                new JWTClaimsSet.Builder()
                        .issuer(issuer())
                        .audience(CLIENT)
                        .subject("someone")
                        .issueTime(new Date())
                        .expirationTime(Date.from(Instant.now().plusSeconds(600)))
                        .claim("nonce", asked.getFirst("nonce"))
                        .claim("email", email)
                        .claim("email_verified", verified)
                        .build());
        token.sign(new RSASSASigner(key));
        idToken = token.serialize();
        return visitor.get(asked.getFirst("redirect_uri") + "?code=1&state=" + asked.getFirst("state"))
                .next();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(String path, Supplier<Object> json) {
        server.createContext(path, exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            JsonMapper.shared().writeValue(exchange.getResponseBody(), json.get());
            exchange.close();
        });
    }
}

package vantage.app.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** Calls the service as a browser and its scripts would, with cookies. It follows no redirect. */
public final class Visitor {
    private final String address;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .cookieHandler(new CookieManager())
            .build();
    private String csrfToken = "";

    public Visitor(String address) {
        this.address = address;
    }

    public Visitor signIn(String name, String password) {
        assertThat(trySignIn(name, password).next()).doesNotContain("/sign-in");
        open("/me").ok();
        return this;
    }

    public Reply trySignIn(String name, String password) {
        csrfToken = get("/sign-in").html().select("[name=_csrf]").val();
        return post("/sign-in", "username", name, "password", password);
    }

    /** Gets a page, and takes from it the token that later changes will carry. */
    public Reply open(String path) {
        Reply page = get(path);
        csrfToken = page.html().select("[data-csrf]").attr("data-csrf");
        return page;
    }

    /** {@code headers} are names and values in turn. */
    public Reply get(String path, String... headers) {
        return send("GET", path, BodyPublishers.noBody(), headers);
    }

    /** Sends a form, whose fields are names and values in turn. */
    public Reply post(String path, String... fields) {
        return change(
                "POST", path, MediaType.APPLICATION_FORM_URLENCODED_VALUE, BodyPublishers.ofString(query(fields)));
    }

    /** Sends JSON: text as it is, and anything else as Jackson writes it. */
    public Reply json(String method, String path, Object body) {
        String json = body instanceof String text ? text : JsonMapper.shared().writeValueAsString(body);
        return change(method, path, MediaType.APPLICATION_JSON_VALUE, BodyPublishers.ofString(json));
    }

    public Reply delete(String path) {
        return json("DELETE", path, "");
    }

    public Reply upload(String path, String name, byte[] bytes, String... fields) {
        String parameters = (path.contains("?") ? "&" : "?") + query("name", name) + "&" + query(fields);
        return change(
                "POST", path + parameters, MediaType.APPLICATION_OCTET_STREAM_VALUE, BodyPublishers.ofByteArray(bytes));
    }

    public Reply change(String method, String path, String type, BodyPublisher body) {
        return send(method, path, body, "Content-Type", type, "X-CSRF-TOKEN", csrfToken, "HX-Request", "true");
    }

    /** Sends just this, to a path or a whole address. */
    public Reply send(String method, String path, BodyPublisher body, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(address).resolve(path)).method(method, body);
        for (int at = 0; at < headers.length; at += 2) {
            request.header(headers[at], headers[at + 1]);
        }
        try {
            return new Reply(client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + path, e);
        }
    }

    public static String query(String... fields) {
        return IntStream.range(0, fields.length / 2)
                .mapToObj(pair ->
                        fields[2 * pair] + "=" + URLEncoder.encode(fields[2 * pair + 1], StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }
}

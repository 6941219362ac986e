package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;

/** What every template is given as {@code page}: its words, its reader and its own address. */
public final class Page {
    private final HttpServletRequest request;
    private final Words.Language language;

    Page(HttpServletRequest request, Words.Language language) {
        this.request = request;
        this.language = language;
    }

    /** The text of this key in the reader's language. */
    public String t(String key, Object... values) {
        return language.say(key, values);
    }

    /** The text of {@code prefix.CONSTANT}. */
    public String name(String prefix, Enum<?> constant) {
        return t(prefix + "." + constant.name());
    }

    /** An object's title, or the words for one that has none. */
    public String title(@Nullable String title) {
        return title == null || title.isBlank() ? t("ui.untitled") : title;
    }

    public String language() {
        return language.locale().toLanguageTag();
    }

    public String number(double amount, int mostDecimals) {
        NumberFormat format = NumberFormat.getNumberInstance(language.locale());
        format.setMaximumFractionDigits(mostDecimals);
        return format.format(amount);
    }

    public String percent(double share) {
        return NumberFormat.getPercentInstance(language.locale()).format(share);
    }

    public String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(language.locale())
                .format(day);
    }

    /** Day and minute, in the service's time zone. */
    public String time(Instant moment) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(language.locale())
                .format(moment.atZone(ZoneId.systemDefault()));
    }

    public boolean signedIn() {
        return Caller.current().isPresent();
    }

    public Caller caller() {
        return Caller.current().orElseThrow();
    }

    /** Whether the reader has any of these roles. It decides what is offered; {@link Allowed} decides what is done. */
    public boolean may(Role... any) {
        return Caller.current().filter(caller -> caller.is(any)).isPresent();
    }

    public String path() {
        return request.getRequestURI();
    }

    /** A parameter of this page's address, or nothing. */
    public String parameter(String name) {
        return Objects.toString(request.getParameter(name), "");
    }

    /** This page's address with one parameter changed. Any other change than of the page leads to the first page. */
    public String with(String name, Object value) {
        Map<String, String[]> parameters = new LinkedHashMap<>(request.getParameterMap());
        parameters.remove("page");
        parameters.put(name, new String[] {value.toString()});
        return parameters.entrySet().stream()
                .flatMap(parameter -> Arrays.stream(parameter.getValue())
                        .filter(each -> !each.isEmpty())
                        .map(each -> encoded(parameter.getKey()) + "=" + encoded(each)))
                .collect(Collectors.joining("&", path() + "?", ""));
    }

    /** Text as the value of a parameter in an address. */
    public String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** What an interceptor has left in the request for every page, under the name of its class. */
    public <T> @Nullable T given(Class<T> kind) {
        return kind.cast(request.getAttribute(kind.getName()));
    }

    /** What a request must carry to change anything. Asking for it opens a session, so public pages do not. */
    public String csrfToken() {
        return ((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken();
    }

    /** What earlier requests left to be said. Each is given once. */
    public List<Notices.Notice> notices() {
        return Requests.isFromScript(request) ? List.of() : new Notices(request, language).take();
    }
}

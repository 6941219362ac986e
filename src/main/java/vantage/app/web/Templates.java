package vantage.app.web;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.View;
import org.springframework.web.servlet.ViewResolver;

/** Turns the view that a handler names into a page. {@code redirect:PATH} sends the reader on. */
@Component
final class Templates implements ViewResolver, Ordered {
    private static final String REDIRECT = "redirect:";

    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
    private final Words words;

    Templates(Words words) {
        this.words = words;
    }

    @Override
    public View resolveViewName(String name, Locale locale) {
        if (name.startsWith(REDIRECT)) {
            return (model, request, response) -> redirect(name.substring(REDIRECT.length()), request, response);
        }
        return (model, request, response) -> {
            Map<String, Object> parameters = model == null ? new HashMap<>() : new HashMap<>(model);
            parameters.put("page", new Page(request, words.of(request)));
            var html = new StringOutput(); // whole, so that a failure half-way can still be told as one
            engine.render(name + ".jte", parameters, html);
            byte[] bytes = html.toString().getBytes(StandardCharsets.UTF_8);
            response.setContentType("text/html;charset=UTF-8");
            response.getOutputStream().write(bytes);
        };
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    /** A script would follow a real redirect unseen, so it is told where to take the browser instead. */
    private static void redirect(String path, HttpServletRequest request, HttpServletResponse response) {
        boolean script = Requests.isFromScript(request);
        response.setStatus(script ? HttpServletResponse.SC_NO_CONTENT : HttpServletResponse.SC_SEE_OTHER);
        response.setHeader(script ? "HX-Redirect" : HttpHeaders.LOCATION, path);
    }
}

package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.ServletRequestBindingException;
import org.springframework.web.bind.ServletRequestUtils;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import vantage.app.BadInputException;

/** Makes the arguments that a handler can ask for by their type. */
final class Arguments implements HandlerMethodArgumentResolver {
    private final Map<Class<?>, Maker> makers;

    private interface Maker {
        Object make(HttpServletRequest request) throws IOException;
    }

    Arguments(Words words, Uploads uploads) {
        makers = Map.of(
                Caller.class,
                request -> Caller.current().orElseThrow(),
                Paging.class,
                Arguments::pagingOf,
                Upload.class,
                uploads::receive,
                Trail.class,
                Trail::of,
                Page.class,
                request -> new Page(request, words.of(request)),
                Notices.class,
                request -> new Notices(request, words.of(request)));
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return makers.containsKey(parameter.getParameterType());
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders)
            throws IOException {
        return Objects.requireNonNull(makers.get(parameter.getParameterType()))
                .make(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
    }

    private static Paging pagingOf(HttpServletRequest request) {
        try {
            return new Paging(
                    Objects.requireNonNullElse(ServletRequestUtils.getIntParameter(request, "page"), 1),
                    Objects.requireNonNullElse(ServletRequestUtils.getIntParameter(request, "size"), Paging.USUAL_SIZE),
                    ServletRequestUtils.getStringParameter(request, "q", ""));
        } catch (ServletRequestBindingException unreadable) {
            throw new BadInputException("The page and its size must be whole numbers.", unreadable);
        }
    }
}

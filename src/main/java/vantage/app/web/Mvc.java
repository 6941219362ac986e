package vantage.app.web;

import java.util.List;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.AnnotationIntrospector;

/** Hands this package's parts to Spring MVC. */
@Configuration(proxyBeanMethods = false)
class Mvc implements WebMvcConfigurer {
    private final Words words;
    private final Uploads uploads;

    Mvc(Words words, Uploads uploads) {
        this.words = words;
        this.uploads = uploads;
    }

    /** Only for JSON that arrives in a request: stored JSON has mappers of its own. */
    @Bean
    static JsonMapperBuilderCustomizer strictJson() {
        return mapper -> mapper.annotationIntrospector(
                AnnotationIntrospector.pair(mapper.annotationIntrospector(), new RequiredFields()));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(new Gate());
        interceptors.addInterceptor(uploads);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new Arguments(words, uploads));
    }

    /** Spring would split a lone value at its commas, and an accession number may hold one. */
    @Override
    public void addFormatters(FormatterRegistry conversions) {
        conversions.addConverter(new LoneValue(conversions));
    }
}

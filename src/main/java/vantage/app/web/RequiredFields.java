package vantage.app.web;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.Executable;
import org.springframework.core.Nullness;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;

/** Has JSON refused when it lacks a field that our record does not mark as nullable, or has a null in a list. */
final class RequiredFields extends NopAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated field) {
        if (field instanceof AnnotatedParameter parameter
                && parameter.getMember() instanceof Executable constructor
                && !parameter.getRawType().isPrimitive()
                && Nullness.forParameter(constructor.getParameters()[parameter.getIndex()]) == Nullness.NON_NULL) {
            return JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL);
        }
        return JsonSetter.Value.empty();
    }
}

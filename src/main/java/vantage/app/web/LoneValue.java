package vantage.app.web;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.ConversionService;
import org.springframework.core.convert.TypeDescriptor;
import org.springframework.core.convert.converter.GenericConverter;
import org.springframework.format.FormatterRegistry;

/** Reads a parameter that was given once as a list of that one value. */
final class LoneValue implements GenericConverter {
    private final ConversionService conversions;

    LoneValue(FormatterRegistry conversions) {
        this.conversions = (ConversionService) conversions;
    }

    @Override
    public Set<ConvertiblePair> getConvertibleTypes() {
        return Set.of(new ConvertiblePair(String.class, Collection.class));
    }

    @Override
    public @Nullable Object convert(@Nullable Object value, TypeDescriptor from, TypeDescriptor to) {
        String[] values = value == null || value.equals("") ? new String[0] : new String[] {value.toString()};
        return conversions.convert(values, TypeDescriptor.valueOf(String[].class), to);
    }
}

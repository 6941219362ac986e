package vantage.app.custody;

import java.util.List;

/** Work that still needs an object at hand. It is told to whoever returns the object, and never stops them. */
@FunctionalInterface
public interface Outstanding {
    /** A sentence or two for each thing that is missing. It answers at once. */
    List<String> of(String number);
}

package vantage.ontology;

import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Particulars.Words;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.Scanning;

/** What is known of the scanning: what was witnessed, and where nothing was, what the description says. */
record Fieldwork(Scanning witnessed, Particulars particulars) {
    static Fieldwork of(Digitisation account) {
        return new Fieldwork(account.scanning(), new Particulars(account.object()));
    }

    Optional<Words> method() {
        if (witnessed.method() != null) {
            return Optional.of(Particulars.term(Field.METHOD, witnessed.method(), "en"));
        }
        return particulars
                .given(Field.METHOD)
                .map(text ->
                        Particulars.term(Field.METHOD, text, particulars.said().language()));
    }

    Optional<String> device() {
        return either(witnessed.device(), Field.DEVICE).or(() -> Optional.ofNullable(witnessed.rig()));
    }

    Optional<String> operator() {
        return either(witnessed.operator(), Field.OPERATOR);
    }

    /** Empty when the times themselves are known. */
    Optional<LocalDate> day() {
        return witnessed.start() == null ? particulars.dayOfScanning() : Optional.empty();
    }

    private Optional<String> either(@Nullable String fact, Field field) {
        return Optional.ofNullable(fact).or(() -> particulars.given(field));
    }
}

package vantage.ontology;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Resource;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.rdf.ShapeSet.Breach;
import vantage.ontology.terms.Rights;
import vantage.ontology.text.Text;

/**
 * A description after the shapes have judged it.
 *
 * @param accepted only the values that passed, mended where a slip has one meaning
 * @param findings at most one for each key, blocking ones first
 */
record CheckedDescription(ObjectDescription accepted, List<Finding> findings) {
    private static final String KEY = "urn:vantage:key:";
    private static final String TRANSLATIONS = "translations";
    private static final Pattern SCHEME_AND_HOST = Pattern.compile("^[^/]*//[^/]*");
    private static final Pattern TWO_NUMBERS =
            Pattern.compile("^\\+?(-?\\d+(?:\\.\\d+)?)\\h*[,;]\\h*\\+?(-?\\d+(?:\\.\\d+)?)$");

    /** A description that is {@code served} has its addresses from the service, and needs no {@code baseUrl}. */
    static CheckedDescription of(ObjectDescription typed, boolean served, Ontology ontology) {
        Map<Field, String> values = mended(typed.values());
        if (served) {
            values.remove(Field.BASE_URL);
        }
        Map<String, Map<Field, String>> translations = new HashMap<>();
        typed.translations().forEach((language, texts) -> {
            Map<Field, String> given = mended(texts);
            given.keySet().retainAll(Field.TRANSLATABLE);
            if (!given.isEmpty()) {
                translations.merge(languageTag(tidy(language)), given, (first, second) -> first);
            }
        });

        Resource all = graph(values, translations.keySet());
        flag(all, "served", served);
        flag(
                all,
                "rightsMended",
                typed.rights() != null && !tidy(typed.rights()).equals(values.getOrDefault(Field.RIGHTS, "")));
        List<Finding> findings = new ArrayList<>();
        Set<String> reported = new HashSet<>();
        for (Breach breach : ontology.descriptionShapes().check(all.getModel())) {
            String key = Objects.requireNonNull(breach.property()).getLocalName();
            if (reported.add(key)) {
                findings.add(
                        new Finding(key, breach.message(), breach.notice() ? null : example(key), breach.blocking()));
            }
            if (key.equals(TRANSLATIONS)) {
                translations.remove(
                        Objects.requireNonNull(breach.value()).asLiteral().getString());
            } else if (breach.blocking()) {
                values.remove(Field.spelt(key).orElseThrow());
            }
        }
        // The id stays as typed, or two that differ only in what tidying removes would share an address.
        values.computeIfPresent(Field.ID, (field, tidied) -> typed.id());
        return new CheckedDescription(new ObjectDescription(values, translations), List.copyOf(findings));
    }

    private static Resource graph(Map<Field, String> values, Set<String> furtherLanguages) {
        Model graph = ModelFactory.createDefaultModel();
        Resource all = graph.createResource(KEY + "all");
        values.forEach((field, value) -> all.addProperty(
                graph.createProperty(KEY, field.spelling()),
                value,
                field == Field.SCANNED ? XSDDatatype.XSDdate : XSDDatatype.XSDstring));
        furtherLanguages.forEach(language -> all.addProperty(graph.createProperty(KEY, TRANSLATIONS), language));
        return all;
    }

    private static void flag(Resource all, String key, boolean raised) {
        if (raised) {
            all.addLiteral(all.getModel().createProperty(KEY, key), true);
        }
    }

    private static String example(String key) {
        return key + ": " + Field.spelt(key).map(Field::example).orElse("{de: {title: Rotfigurige Lekythos}}");
    }

    private static Map<Field, String> mended(Map<Field, String> typed) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        typed.forEach((field, value) -> values.put(field, tidy(value)));
        values.values().removeIf(String::isEmpty);
        values.replaceAll((field, value) -> switch (field) {
            case LANGUAGE -> languageTag(value);
            case PURPOSE -> value.toLowerCase(Locale.ROOT);
            case BASE_URL -> url(value) + (value.endsWith("/") ? "" : "/");
            case VIEWER, OEMBED -> url(value);
            case RIGHTS, OBJECT_RIGHTS -> Rights.mended(value);
            case COORDINATES -> TWO_NUMBERS.matcher(value).replaceFirst("$1, $2");
            default -> value;
        });
        return values;
    }

    private static String tidy(String value) {
        return Text.stripped(Text.legal(value));
    }

    /** Mends case and underscores only: {@link Locale} would also drop whatever it cannot read. */
    private static String languageTag(String typed) {
        String hyphenated = typed.replace('_', '-');
        String usual = Locale.forLanguageTag(hyphenated).toLanguageTag();
        return usual.equalsIgnoreCase(hyphenated) ? usual : typed;
    }

    private static String url(String typed) {
        var start = SCHEME_AND_HOST.matcher(typed);
        String url = start.find() ? start.group().toLowerCase(Locale.ROOT) + typed.substring(start.end()) : typed;
        return url.replace(" ", "%20");
    }
}

package vantage.app.catalogue;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.SequenceNode;
import vantage.app.BadInputException;
import vantage.app.files.YamlFile;
import vantage.rules.technique.brief.Form;
import vantage.rules.technique.brief.Surface;
import vantage.rules.technique.equipment.Colour;
import vantage.rules.technique.equipment.Grade;
import vantage.rules.technique.equipment.Handling;
import vantage.rules.technique.equipment.Metrology;
import vantage.rules.technique.equipment.Portability;
import vantage.rules.technique.equipment.Skill;
import vantage.rules.technique.equipment.Technique;

/**
 * An institution's file as the texts of a form, under the file's own keys. It is turned back into a file to be read, so
 * that forms and files are understood alike. A text that is empty is left out.
 *
 * @param general the currency and the days on which the institution is closed
 * @param weights by purpose, and then by criterion
 */
public record Resources(
        Map<String, String> general,
        Map<String, String> rates,
        List<Map<String, String>> owns,
        List<Map<String, String>> couldRent,
        List<Map<String, String>> people,
        Map<String, Map<String, String>> weights) {

    /** The keys of a device whose value is one of a few words, with those words. */
    public static final Map<String, List<String>> CHOICES = choices();

    /** The keys of a device whose value is a number or a measure. */
    public static final List<String> MEASURES = List.of(
            "smallest",
            "largest",
            "spacing",
            "error",
            "points across",
            "capture",
            "per square metre",
            "processing",
            "computing",
            "disk");

    private static final String NAME = "form";
    private static final Pattern PLACE = Pattern.compile("^" + NAME + "(, line \\d+)?: ");

    /** The lists in it. */
    public enum Part {
        OWNS,
        COULD_RENT,
        PEOPLE
    }

    /** Of a text that {@link InstitutionFile#parse} accepts. */
    public static Resources of(String text) {
        var file = new YamlFile(NAME, text, "currency: EUR");
        Section top = Section.of(file, NAME, file.entries(), InstitutionFile.KEYS);
        Map<String, String> general = new TreeMap<>();
        Stream.of("currency", "closed")
                .forEach(key -> top.find(key).ifPresent(field -> general.put(key, textOf(field))));
        Map<String, Map<String, String>> weights = new TreeMap<>();
        top.find("weights")
                .ifPresent(all -> all.section(InstitutionFile.PURPOSE_KEYS)
                        .fields()
                        .forEach((purpose, row) ->
                                weights.put(purpose, texts(row.section(InstitutionFile.CRITERION_KEYS)))));
        return new Resources(
                general,
                top.find("rates")
                        .map(each -> texts(each.section(InstitutionFile.RATE_KEYS)))
                        .orElse(Map.of()),
                devices(top.items("owns"), false),
                devices(top.items("could rent"), true),
                top.items("people").stream()
                        .map(each -> texts(each.section(InstitutionFile.PERSON_KEYS)))
                        .toList(),
                weights);
    }

    /** What the catalogue says of a device that one of these lists has, by key. */
    public static Map<String, String> usualFor(Map<String, String> device) {
        return texts(new EquipmentList(Catalogue.BUILT_IN.get(), 1)
                .usualFor(device.getOrDefault("like", device.getOrDefault("device", ""))));
    }

    public List<Map<String, String>> list(Part part) {
        return switch (part) {
            case OWNS -> owns;
            case COULD_RENT -> couldRent;
            case PEOPLE -> people;
        };
    }

    public Resources with(Part part, List<Map<String, String>> entries) {
        return new Resources(
                general,
                rates,
                part == Part.OWNS ? entries : owns,
                part == Part.COULD_RENT ? entries : couldRent,
                part == Part.PEOPLE ? entries : people,
                weights);
    }

    /** Throws {@link BadInputException} if a value cannot be read. The message names no line, since nobody sees any. */
    public Institution read() {
        try {
            return InstitutionFile.parse(NAME, text());
        } catch (BadInputException fault) {
            String message = PLACE.matcher(String.valueOf(fault.getMessage())).replaceFirst("");
            throw new BadInputException(StringUtils.capitalize(message), fault);
        }
    }

    /** Every value is quoted, so nothing that was typed can be taken for YAML. */
    public String text() {
        Map<String, Object> top = new LinkedHashMap<>(filled(general));
        top.put("rates", filled(rates));
        top.put("owns", owns.stream().map(Resources::filled).toList());
        top.put("could rent", couldRent.stream().map(Resources::filled).toList());
        top.put("people", people.stream().map(Resources::filled).toList());
        Map<String, Object> byPurpose = new TreeMap<>();
        weights.forEach((purpose, row) -> byPurpose.put(purpose, filled(row)));
        top.put("weights", byPurpose);
        var options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setDefaultScalarStyle(DumperOptions.ScalarStyle.DOUBLE_QUOTED);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        options.setSplitLines(false);
        return new Yaml(options).dump(top);
    }

    private static Map<String, List<String>> choices() {
        Map<String, List<String>> choices = new LinkedHashMap<>();
        choices.put("technique", Field.spellingsOf(Technique.values()));
        Stream.of("laser", "targets", "automatic").forEach(key -> choices.put(key, List.of("yes", "no")));
        choices.put("handling", Field.spellingsOf(Handling.values()));
        choices.put("form", Field.spellingsOf(Form.values()));
        choices.put("colour", Field.spellingsOf(Colour.values()));
        choices.put("portability", Field.spellingsOf(Portability.values()));
        choices.put("skill", Field.spellingsOf(Skill.values()));
        choices.put("data", Field.spellingsOf(Metrology.values()));
        Field.spellingsOf(Surface.values()).forEach(key -> choices.put(key, Field.spellingsOf(Grade.values())));
        return Collections.unmodifiableMap(choices);
    }

    private static List<Map<String, String>> devices(List<Field> items, boolean rented) {
        return items.stream()
                .map(item -> texts(EquipmentList.entryOf(item, rented)))
                .toList();
    }

    private static Map<String, String> texts(Section section) {
        Map<String, String> texts = new TreeMap<>();
        section.fields().forEach((key, field) -> texts.put(key, textOf(field)));
        return texts;
    }

    private static String textOf(Field field) {
        return field.node() instanceof SequenceNode
                ? field.items().stream().map(Field::text).collect(Collectors.joining(", "))
                : field.text();
    }

    private static Map<String, String> filled(Map<String, String> texts) {
        Map<String, String> filled = new TreeMap<>(texts);
        filled.values().removeIf(StringUtils::isBlank);
        return filled;
    }
}

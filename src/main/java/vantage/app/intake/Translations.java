package vantage.app.intake;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.app.files.YamlFile;
import vantage.ontology.account.Field;

/** Texts in further languages. As the value of one key they are a line of YAML, such as {@code {de: {title: Krug}}}. */
final class Translations {
    private Translations() {}

    /** {@code place} says where the line was typed. */
    static Map<String, Map<Field, String>> read(@Nullable String line, String place) {
        if (line == null) {
            return Map.of();
        }
        var yaml = new YamlFile(place, line, "de: {title: Krug}");
        return read(yaml, yaml.entries());
    }

    /** The translations under a node of a file, however they are laid out there. */
    static String asOneLine(YamlFile yaml, Node node) {
        Map<String, Map<String, String>> plain = new TreeMap<>();
        read(yaml, yaml.entriesOf(node))
                .forEach((language, texts) -> texts.forEach((field, text) ->
                        plain.computeIfAbsent(language, none -> new TreeMap<>()).put(field.spelling(), text)));
        var style = new DumperOptions();
        style.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
        style.setDefaultScalarStyle(DumperOptions.ScalarStyle.DOUBLE_QUOTED);
        style.setSplitLines(false);
        return plain.isEmpty() ? "" : new Yaml(style).dump(plain);
    }

    private static Map<String, Map<Field, String>> read(YamlFile yaml, List<NodeTuple> languages) {
        Map<String, Map<Field, String>> all = new TreeMap<>();
        for (NodeTuple language : languages) {
            Map<Field, String> texts = all.computeIfAbsent(yaml.keyOf(language), none -> new EnumMap<>(Field.class));
            for (NodeTuple entry : yaml.entriesOf(language.getValueNode())) {
                String place = yaml.place(entry.getKeyNode());
                Field field = translatable(yaml.keyOf(entry), place);
                String text = ObjectFile.valueOf(yaml, Key.valueOf(field.name()), entry.getValueNode(), place);
                if (texts.put(field, text) != null) {
                    throw new BadInputException(place + ": " + field.spelling()
                            + " is given a second time in this language. Keep only one.");
                }
            }
        }
        return all;
    }

    private static Field translatable(String typed, String place) {
        List<String> known = Field.TRANSLATABLE.stream().map(Field::spelling).toList();
        return Spellings.typedAs(typed, Field.TRANSLATABLE, Field::spelling)
                .orElseThrow(() -> new BadInputException(place + ": \"" + typed
                        + "\" is not a key that can be translated. " + Spellings.hint(typed, known, "keys that can")
                        + " Put a text that holds a comma in quotes."));
    }
}

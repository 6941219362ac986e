package vantage.app.intake;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.files.YamlFile;

/** Reads {@code object.yaml}. */
final class ObjectFile {
    private static final String QUOTE = " Put the whole value in double quotes, as in: title: \"Lot #5: [untitled]\"";

    /** Their items may be given with semicolons between them, or as a YAML list. */
    private static final Set<Key> LISTS =
            Set.of(Key.MATERIAL, Key.TECHNIQUE, Key.SUBJECT, Key.MAKER, Key.COORDINATES, Key.PICKS);

    private final YamlFile yaml;
    private final Consumer<Remark> remarks;
    private final Map<Key, String> values = new EnumMap<>(Key.class);

    private ObjectFile(YamlFile yaml, Consumer<Remark> remarks) {
        this.yaml = yaml;
        this.remarks = remarks;
    }

    /** Notepad adds {@code .txt} to a name, and Windows then hides it. */
    static boolean isNamed(String name) {
        return name.matches("(?i)object\\.ya?ml(\\.txt)?");
    }

    /** Keys that mean nothing to us are handed to {@code remarks}. */
    static Description read(Path file, Consumer<Remark> remarks) {
        var yaml = new YamlFile(Folders.nameOf(file), YamlFile.textOf(file), "units: mm");
        var reading = new ObjectFile(yaml, remarks);
        yaml.entries().forEach(reading::readEntry);
        return new Description(reading.values);
    }

    private void readEntry(NodeTuple entry) {
        String place = yaml.place(entry.getKeyNode());
        String typed = yaml.keyOf(entry);
        Key key = Key.typedAs(typed).orElse(null);
        if (key == null) {
            remarks.accept(Remark.worry(
                    place + ": the key \"" + typed + "\" is not known, and was not used. " + Key.hint(typed)));
            return;
        }
        String value = key == Key.TRANSLATIONS
                ? Translations.asOneLine(yaml, entry.getValueNode())
                : valueOf(yaml, key, entry.getValueNode(), place);
        if (!Objects.requireNonNullElse(values.put(key, value), value).equals(value)) {
            throw new BadInputException(place + ": " + key.spelling() + " is given a second time. Keep only one.");
        }
        new Description(values).check(key, place);
    }

    static String valueOf(YamlFile yaml, Key key, Node node, String place) {
        if (node instanceof SequenceNode list
                && LISTS.contains(key)
                && list.getValue().stream().allMatch(ScalarNode.class::isInstance)) {
            return list.getValue().stream()
                    .map(item -> valueOf(yaml, key, item, place))
                    .collect(Collectors.joining("; "));
        }
        if (!(node instanceof ScalarNode scalar)) {
            throw new BadInputException(place + ": " + key.spelling() + " must be one piece of text." + QUOTE);
        }
        if (key.isFreeText() && yaml.losesText(scalar)) {
            throw new BadInputException(place + ": part of the " + key.spelling()
                    + " would be lost, because #, ! and & have a meaning in YAML." + QUOTE);
        }
        return YamlFile.isEmpty(node) ? "" : scalar.getValue();
    }
}

package vantage.app.catalogue;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.nodes.NodeTuple;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.app.files.YamlFile;

/**
 * Fields by key. An unknown key is refused, not passed over: a misspelt {@code laser} would otherwise break a veto.
 *
 * @param place the file and line where it starts
 * @param fields without those that were left blank
 */
record Section(String place, Map<String, Field> fields) {
    static Section of(YamlFile file, String place, List<NodeTuple> entries, Collection<String> keys) {
        Map<String, Field> fields = new HashMap<>();
        for (NodeTuple entry : entries) {
            String typed = file.keyOf(entry);
            String at = file.place(entry.getKeyNode());
            String key = Spellings.typedAs(typed, keys, each -> each)
                    .orElseThrow(() -> new BadInputException(at + ": the key \"" + typed + "\" is not known here. "
                            + Spellings.hint(typed, keys, "keys")));
            if (fields.put(key, new Field(file, key, entry.getValueNode())) != null) {
                throw new BadInputException(at + ": " + key
                        + " is given a second time. Keep only one, or begin a new entry of the list with a dash.");
            }
        }
        fields.values().removeIf(field -> YamlFile.isEmpty(field.node()));
        return new Section(place, fields);
    }

    Optional<Field> find(String key) {
        return Optional.ofNullable(fields.get(key));
    }

    Field get(String key) {
        return find(key)
                .orElseThrow(() -> new BadInputException(place + ": this entry needs a value for " + key + "."));
    }

    List<Field> items(String key) {
        return find(key).map(Field::items).orElse(List.of());
    }

    /** With the fields of {@code defaults} where this has none. */
    Section over(Section defaults) {
        Map<String, Field> both = new HashMap<>(defaults.fields);
        both.putAll(fields);
        return new Section(place, both);
    }
}

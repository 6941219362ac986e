package vantage.app.catalogue;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.app.files.YamlFile;

/** One value in a YAML file, which can say where it stands and what is wrong with it. */
record Field(YamlFile file, String key, Node node) {
    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw fault("must be one value. Check how far the lines below it are indented.");
        }
        if (file.losesText(scalar)) {
            throw fault("would be cut short, because #, ! and & have a meaning in YAML. Put it in double quotes.");
        }
        return scalar.getValue().replaceAll("\\h+", " ").strip();
    }

    boolean hasKeys() {
        return node instanceof MappingNode;
    }

    Section section(Collection<String> keys) {
        return Section.of(file, place(), file.entriesOf(node), keys);
    }

    /** The entries of a list, or the parts of a line between commas, or else this one value. */
    List<Field> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .filter(item -> !YamlFile.isEmpty(item))
                    .map(item -> new Field(file, key, item))
                    .toList();
        }
        return hasKeys() ? List.of(this) : parts("[,;]");
    }

    /** The pieces of its text between matches of a pattern. */
    List<Field> parts(String separator) {
        return Arrays.stream(text().split(separator))
                .filter(part -> !part.isBlank())
                .map(this::saying)
                .toList();
    }

    /** Other text, at the same place. */
    Field saying(String text) {
        return new Field(
                file,
                key,
                new ScalarNode(node.getTag(), text, node.getStartMark(), node.getEndMark(), ScalarStyle.DOUBLE_QUOTED));
    }

    <T> T oneOf(Collection<T> choices, Function<T, String> spelling) {
        String typed = text();
        return Spellings.typedAs(typed, choices, spelling)
                .orElseThrow(() -> fault("cannot be \"" + typed + "\". "
                        + Spellings.hint(typed, choices.stream().map(spelling).toList(), "choices")));
    }

    <T extends Enum<T>> T oneOf(T[] constants) {
        return oneOf(List.of(constants), Field::spellingOf);
    }

    static List<String> spellingsOf(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Field::spellingOf).toList();
    }

    private static String spellingOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean yes() {
        return oneOf(List.of("yes", "no", "true", "false"), word -> word).matches("yes|true");
    }

    String place() {
        return file.place(node);
    }

    /** {@code predicate} goes on from the key, as in "must be a number." */
    BadInputException fault(String predicate) {
        return new BadInputException(place() + ": " + key + " " + predicate);
    }
}

package vantage.app.cli.frame;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.app.files.YamlFile;
import vantage.rules.HousePolicy;
import vantage.rules.PolicyNumber;
import vantage.rules.standard.Standards;

/** Reads an institution's house policy. Only the environment can name the file, so no request can. */
public final class PolicyFile {
    public static final String VARIABLE = "VANTAGE_POLICY";

    private final YamlFile yaml;
    private final Map<String, PolicyNumber> known = new LinkedHashMap<>();
    private final Map<String, Node> given = new HashMap<>();
    private final SortedMap<String, Double> changes = new TreeMap<>();

    private PolicyFile(Path file) {
        yaml = new YamlFile(file.toString(), YamlFile.textOf(file), "surface.mostFilled: 0.1");
        Standards.numbers().forEach(number -> known.put(number.name(), number));
    }

    public static HousePolicy read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(VARIABLE + " names " + file.toAbsolutePath() + ", but there is no such file.");
        }
        var reader = new PolicyFile(file);
        reader.take("", reader.yaml.entries());
        reader.known
                .values()
                .forEach(number -> number.ceiling().ifPresent(other -> reader.order(number.name(), other)));
        return new HousePolicy(reader.changes);
    }

    /** The parts of a name may be nested, or joined by dots. */
    private void take(String prefix, List<NodeTuple> entries) {
        for (NodeTuple entry : entries) {
            String name = prefix + yaml.keyOf(entry);
            Node value = entry.getValueNode();
            boolean heading = known.keySet().stream().anyMatch(each -> each.startsWith(name + "."));
            if (heading && (value instanceof MappingNode || YamlFile.isEmpty(value))) {
                take(name + ".", yaml.entriesOf(value));
            } else {
                set(name, entry);
            }
        }
    }

    private void set(String name, NodeTuple entry) {
        Node key = entry.getKeyNode();
        PolicyNumber number = known.get(name);
        if (number == null) {
            throw refusal(key, "no number is named " + name + ". " + hint(name));
        }
        if (given.put(name, key) != null) {
            throw refusal(key, name + " is given twice. Keep one.");
        }
        String typed = entry.getValueNode() instanceof ScalarNode scalar ? scalar.getValue() : "";
        if (!typed.matches(number.isWhole() ? "-?\\d+" : "-?\\d*\\.?\\d+")) {
            String form =
                    number.isWhole() ? "a whole number in digits alone" : "a number with a decimal point and no unit";
            throw refusal(
                    key,
                    name + " must be " + form + ", such as " + PolicyNumber.plain(number.value()) + ", but is \""
                            + typed + "\".");
        }
        double value = Double.parseDouble(typed);
        number.objectionTo(value).ifPresent(demand -> {
            throw refusal(key, name + " cannot be " + typed + ". It must be " + demand + ".");
        });
        if (value != number.value()) {
            changes.put(name, value);
        }
    }

    private void order(String lower, String upper) {
        if (valueOf(lower) > valueOf(upper)) {
            throw refusal(
                    Objects.requireNonNull(given.get(changes.containsKey(lower) ? lower : upper)),
                    lower + " (" + PolicyNumber.plain(valueOf(lower)) + ") cannot be above " + upper + " ("
                            + PolicyNumber.plain(valueOf(upper)) + ").");
        }
    }

    private double valueOf(String name) {
        return changes.getOrDefault(
                name, Objects.requireNonNull(known.get(name)).value());
    }

    /** Looks among the numbers of the decision that was named, or else among the decisions. */
    private String hint(String name) {
        if (name.matches("(technique\\.)?weights.*")) {
            return "The weights of the criteria are set with your equipment, people and rates.";
        }
        String decision = decisionOf(name) + ".";
        List<String> its = known.keySet().stream()
                .filter(each -> each.startsWith(decision))
                .map(each -> each.substring(decision.length()))
                .toList();
        if (its.isEmpty()) {
            List<String> decisions = known.keySet().stream()
                    .map(PolicyFile::decisionOf)
                    .distinct()
                    .toList();
            return "A name begins with its decision. " + Spellings.hint(decisionOf(name), decisions, "decisions");
        }
        return Spellings.hint(name.substring(name.indexOf('.') + 1), its, "numbers of that decision");
    }

    private static String decisionOf(String name) {
        return name.replaceFirst("\\..*", "");
    }

    private BadInputException refusal(Node where, String sentence) {
        return new BadInputException(yaml.place(where) + ": " + sentence);
    }
}

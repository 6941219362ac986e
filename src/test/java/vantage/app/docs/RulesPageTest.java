package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds docs/rules.md to the DRL files and the standard policies. */
class RulesPageTest {
    private static final Page RULES = new Page("docs/rules.md");
    private static final String DRL = "rules/src/main/resources/vantage/rules/";

    static Stream<String> decisions() {
        return Page.filesIn(DRL, ".drl", 2).stream()
                .map(file -> file.getParent().getFileName().toString())
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("decisions")
    void itNamesEveryRule(String decision) {
        List<String> names = Page.filesIn(DRL + decision, ".drl", 1).stream()
                .flatMap(file -> Page.found("(?m)^rule \"(.*)\"", Page.read(file)).stream())
                .toList();

        assertThat(Page.found("(?m)^- (.*)", RULES.section(decision)))
                .as("Under '## %s' in %s, give each rule a line: - NAME", decision, RULES)
                .containsExactlyInAnyOrderElementsOf(names);
    }

    @ParameterizedTest
    @MethodSource("decisions")
    void itGivesEveryNumber(String decision) throws ReflectiveOperationException {
        List<String> rows = new ArrayList<>();
        for (Path file : Page.filesIn("rules/src/main/java/vantage/rules/" + decision, "Policy.java", 1)) {
            String name = file.getFileName().toString().replace(".java", "");
            Class<?> policy = Class.forName("vantage.rules." + decision + "." + name);
            addRows("", policy.getField("STANDARD").get(null), rows);
        }

        assertThat(Page.found("(?m)^\\| (`.*?` \\| .*?) \\|", RULES.section(decision)))
                .as("Under '## %s' in %s, give each number a row: | `KEY` | VALUE | MEANING |", decision, RULES)
                .containsExactlyInAnyOrderElementsOf(rows);
    }

    private static void addRows(String path, Object value, List<String> rows) throws ReflectiveOperationException {
        if (value instanceof Number number) {
            String plain =
                    new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
            rows.add("`" + path.substring(1) + "` | " + plain);
        } else if (value instanceof Duration time) {
            rows.add("`" + path.substring(1) + "` | " + time.toMinutes() + " min");
        } else if (value instanceof List<?> list) {
            for (int at = 0; at < list.size(); at++) {
                addRows(path + "." + (at + 1), list.get(at), rows);
            }
        } else if (value instanceof Record) {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                addRows(path + "." + part.getName(), part.getAccessor().invoke(value), rows);
            }
        }
    }
}

package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.rules.PolicyNumber;
import vantage.rules.standard.Standards;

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
            var standard = (Record) policy.getField("STANDARD").get(null);
            assertThat(Standards.POLICIES)
                    .as("List it, so that a house policy can change it")
                    .contains(standard);
            for (PolicyNumber number : PolicyNumber.allOf(standard)) {
                rows.add("`" + number.name().substring(decision.length() + 1) + "` | "
                        + PolicyNumber.plain(number.value()));
            }
        }

        assertThat(Page.found("(?m)^\\| (`.*?` \\| .*?) \\|", RULES.section(decision)))
                .as("Under '## %s' in %s, give each number a row: | `KEY` | VALUE | MEANING |", decision, RULES)
                .containsExactlyInAnyOrderElementsOf(rows);
    }
}

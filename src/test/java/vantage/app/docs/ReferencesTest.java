package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.app.intake.Key;
import vantage.app.storage.Servers;

/** Holds the references of settings, files and the API to the code. */
class ReferencesTest {
    @Test
    void theSettingsAreTheVariablesThatAreRead() {
        Set<String> read = new TreeSet<>(variablesOfServers());
        Page.filesIn("src/main/java", ".java", Integer.MAX_VALUE)
                .forEach(file -> read.addAll(Page.found("\"(VANTAGE_[A-Z_]+)\"", Page.read(file))));
        read.addAll(Page.found("\\$\\{?(VANTAGE_[A-Z_]+)", new Page("vantage").text()));

        assertThat(Set.copyOf(Page.found("`(VANTAGE_[A-Z_]+)`", new Page("docs/settings.md").text())))
                .as("In docs/settings.md, give each variable a row: | `NAME` | MEANING | DEFAULT |")
                .containsExactlyInAnyOrderElementsOf(read);
    }

    /** Some of their names are put together, and so stand nowhere in the source. */
    private static List<String> variablesOfServers() {
        List<String> asked = new ArrayList<>();
        Map<String, String> settings = Map.of(
                "VANTAGE_DATABASE", "postgresql://vantage@db.invalid/vantage",
                "VANTAGE_STORE", "https://store.invalid/vantage",
                "VANTAGE_STORE_KEY", "key",
                "VANTAGE_STORE_SECRET", "secret");
        Servers.of(new HashMap<>(settings) {
            @Override
            public String getOrDefault(Object name, String otherwise) {
                asked.add(name.toString());
                return super.getOrDefault(name, otherwise);
            }
        });
        return asked;
    }

    @Test
    void everyKeyOfAnObjectIsListed() {
        assertThat(Page.found("`(\\w+)`", new Page("docs/files.md").section("object.yaml")))
                .as("Name each key in the table under '## object.yaml' in docs/files.md")
                .containsAll(Stream.of(Key.values()).map(Key::spelling).toList());
    }

    @Test
    void everyRouteThatAPageNamesIsServed() {
        String route = "((?:GET|POST|PUT|PATCH|DELETE) +/api/[\\w/{}.-]*)";
        List<String> served = Page.filesIn("src/test/resources/access", ".txt", 1).stream()
                .flatMap(file -> Page.found(route, Page.read(file)).stream())
                .map(ReferencesTest::unnamed)
                .toList();

        assertThat(Page.all().flatMap(page -> Page.found(route, page.text()).stream()))
                .isNotEmpty()
                .filteredOn(named -> !named.endsWith("...") && !served.contains(unnamed(named)))
                .as("Write each as it stands in src/test/resources/access")
                .isEmpty();
    }

    private static String unnamed(String route) {
        return route.replaceAll(" +", " ").replaceAll("\\{\\w+}|(?<=/)[A-Z]+", "*");
    }
}

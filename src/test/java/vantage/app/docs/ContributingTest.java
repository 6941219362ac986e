package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContributingTest {
    @Test
    void everyExampleIsRealCode() {
        List<String> examples = Page.found("(?ms)^```\\w+\n(.*?)^```", new Page("docs/contributing.md").text());
        List<String> sources = Stream.of(
                        "src/main", "engine/src/main", "sensor-adapter/src/main", "rules/src", "processes/src/main")
                .flatMap(folder -> Page.filesIn(folder, "", Integer.MAX_VALUE).stream())
                .filter(file -> file.toString().matches(".*\\.(java|drl|yaml|bpmn)"))
                .map(file -> withoutSpace(Page.read(file)))
                .toList();

        assertThat(examples)
                .isNotEmpty()
                .filteredOn(example -> sources.stream().noneMatch(source -> source.contains(withoutSpace(example))))
                .as("In docs/contributing.md, copy each afresh from the code that it shows")
                .isEmpty();
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }
}

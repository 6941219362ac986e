package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksTest {
    private record Link(Page from, String written) {
        Path file() {
            String path = written.replaceFirst("#.*", "");
            return path.isEmpty()
                    ? from.file()
                    : from.file().resolveSibling(path).normalize();
        }

        boolean arrives() {
            String[] parts = written.split("#", 2);
            return Files.exists(file())
                    && (parts.length == 1
                            || new Page(file().toString()).anchors().contains(parts[1]));
        }
    }

    @Test
    void everyLinkAnchorAndImageIsThere() {
        assertThat(Page.all().flatMap(LinksTest::linksOn))
                .isNotEmpty()
                .filteredOn(link -> !link.arrives())
                .as("Point each at a file that exists, and at a heading that it has")
                .isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPageAndImage() {
        List<Path> fromReadme = linksOn(new Page("README.md")).map(Link::file).toList();
        List<Path> withinTwoClicks = fromReadme.stream()
                .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                .flatMap(file -> linksOn(new Page(file.toString())))
                .map(Link::file)
                .toList();

        assertThat(Page.filesIn("docs", "", 2))
                .filteredOn(file -> !fromReadme.contains(file) && !withinTwoClicks.contains(file))
                .as("Link to each from README.md or from a page that it names, or delete it")
                .isEmpty();
    }

    private static Stream<Link> linksOn(Page page) {
        return Page.found("]\\((?!\\w+:)([^)\\s]+)\\)", page.prose()).stream().map(written -> new Link(page, written));
    }
}

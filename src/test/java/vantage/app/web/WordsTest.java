package vantage.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final Path MAIN = Path.of(System.getProperty("vantage.root"), "src", "main");
    private static final Pattern ASKED =
            Pattern.compile("(?:page\\.t|notices\\.done|notices\\.warn)\\(\\s*\"([^\"]+)\"\\s*[,)]");

    @Test
    void everyKeyThatIsAskedForHasWordsInJustOneBundle() throws IOException {
        List<String> keys = new ArrayList<>();
        for (Path bundle : filesIn("resources/messages")) {
            var words = new Properties();
            words.load(new StringReader(Files.readString(bundle)));
            keys.addAll(words.stringPropertyNames());
            words.values()
                    .forEach(pattern -> new MessageFormat(pattern.toString().replace('\'', '’'), Locale.UK));
        }
        assertThat(keys).doesNotHaveDuplicates();

        Set<String> missing = new TreeSet<>();
        for (Path source :
                Stream.concat(filesIn("jte").stream(), filesIn("java").stream()).toList()) {
            ASKED.matcher(Files.readString(source)).results().forEach(asked -> missing.add(asked.group(1)));
        }
        assertThat(missing).contains("ui.signOut");
        missing.removeAll(keys);
        assertThat(missing).isEmpty();
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(MAIN.resolve(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}

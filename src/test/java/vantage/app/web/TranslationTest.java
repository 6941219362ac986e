package vantage.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.BadInputException;
import vantage.app.storage.DataFolder;

class TranslationTest {
    @TempDir
    Path folder;

    @Test
    void aFileThatWindowsSavedAsUnicodeIsRead() throws IOException {
        assertThat(german("de.properties", "\uFEFFui.next=Nächste\r\n", "UTF-16LE")
                        .say("ui.next"))
                .isEqualTo("Nächste");
    }

    @Test
    void anotherEncodingIsNamedRatherThanShownGarbled() {
        assertThatThrownBy(() -> german("de.properties", "ui.next=Nächste", "windows-1252"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("de.properties is not in UTF-8");
    }

    @Test
    void aFileThatNoBrowserWouldAskForIsNamed() {
        assertThatThrownBy(() -> german("German.properties", "ui.next=Weiter", "UTF-8"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("German.properties is not named after a language's code");
    }

    @Test
    void aLineThatIsEmptyOrDoesNotSuitItsValuesStaysEnglish() throws IOException {
        Words.Language german = german("de.properties", "ui.next=\nui.select={0,number} wählen", "UTF-8");

        assertThat(german.say("ui.next")).isEqualTo("Next");
        assertThat(german.say("ui.select", "A.1")).isEqualTo("Select A.1");
    }

    private Words.Language german(String name, String text, String encoding) throws IOException {
        try (DataFolder data = DataFolder.open(folder, DataFolder.Use.WORK)) {
            Path file = Files.createDirectory(folder.resolve("translations")).resolve(name);
            Files.writeString(file, text, Charset.forName(encoding));
            return new Words(data).firstOf(List.of(Locale.GERMANY));
        }
    }
}

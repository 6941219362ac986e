package vantage.app.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.BadInputException;

class ObjectFileTest {
    private final List<Remark> remarks = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"1887.10", "007", "no", "1e3", "0x1F", "12:30", "2001-12-14", "1887.12/a", "A#5", "1_000"})
    void valuesStayAsTheyWereTyped(String id) throws IOException {
        assertThat(read("id: " + id + "\n").get(Key.ID)).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title: Crème jug\nbaseUrl: x",
                "\uFEFFtitle: Crème jug\r\nbaseUrl: x\r\n",
                "title: Crème jug\rbaseUrl: x\r",
                "TITLE: Crème jug\nBase URL: x",
                "Title :\tCrème jug\t\nbase_url:\t\tx",
                "\ttitle: Crème jug\n\tbase-url: x",
                "---\n# typed in haste\ntitle: 'Crème jug'  # its name\n\nbaseUrl: x #where\nid:\ntype: ~\n---\n",
                "title: >\n  Crème\n  jug\nbaseUrl: \"x \"",
                "title\u00a0:\u00a0Crème jug\u00a0\nbaseUrl: x\nbaseUrl: x"
            })
    void waysOfTypingGiveTheSameDescription(String text) throws IOException {
        assertThat(read(text).values()).isEqualTo(Map.of(Key.TITLE, "Crème jug", Key.BASE_URL, "x"));
        assertThat(remarks).isEmpty();
    }

    @Test
    void notepadsUnicodeIsReadAndItsAnsiIsRefusedByName() throws IOException {
        assertThat(read("\uFEFFtitle: Crème", StandardCharsets.UTF_16LE).get(Key.TITLE))
                .isEqualTo("Crème");
        assertThatThrownBy(() -> read("title: Crème jug", StandardCharsets.ISO_8859_1))
                .hasMessageContaining("object.yaml is not in UTF-8");
    }

    @Test
    void anEmptyFileSaysNothing() throws IOException {
        assertThat(read("")).isEqualTo(Description.NONE);
        assertThat(read("# to be filled in\n")).isEqualTo(Description.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "unit, Did you mean units?",
        "titel, Did you mean title?",
        "Discription, Did you mean description?",
        "curator, The keys are id"
    })
    void unknownKeysAreNamed(String key, String help) throws IOException {
        assertThat(read("id: 1\n" + key + ": x").values()).containsOnlyKeys(Key.ID);
        assertThat(remarks).singleElement().satisfies(remark -> {
            assertThat(remark.sentence()).contains("line 2", '"' + key + '"', help);
            assertThat(remark.worrying()).isTrue();
        });
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("id: 1\ntitle: Jug: painted\nunits: mm", 2, "in quotes"),
                arguments("id: 1\nunits:mm\ntitle: Jug", 2, "a colon and a space"),
                arguments("units = mm", 1, "a colon and a space"),
                arguments("id: 1\n\ntitle: \"Jug\nunits: mm", 3, "in quotes"),
                arguments("id: 1\ntitle: \"Toby\" jug", 2, "in quotes"),
                arguments("id: 1\ntitle: Lot #5", 2, "would be lost"),
                arguments("units: mm\nid: #5", 2, "would be lost"),
                arguments("title: !Kung bowl", 1, "would be lost"),
                arguments("title: [Untitled]", 1, "one piece of text"),
                arguments("units: mm\nUnits: cm", 2, "second time"),
                arguments("id: 1\nunits: ells", 2, "\"ells\" is not a unit"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsRefusedWithItsLine(String text, int line, String help) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("object.yaml, line " + line + ":")
                .hasMessageContaining(help);
    }

    @Test
    void deepNestingAndGreatSizeAreRefused() {
        assertThatThrownBy(() -> read("title: " + "[".repeat(10_000))).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> read("title: " + "x".repeat(1 << 20))).hasMessageContaining("larger than 1 MiB");
    }

    private Description read(String text) throws IOException {
        return read(text, StandardCharsets.UTF_8);
    }

    private Description read(String text, Charset charset) throws IOException {
        return ObjectFile.read(Files.writeString(folder.resolve("object.yaml"), text, charset), remarks::add);
    }
}

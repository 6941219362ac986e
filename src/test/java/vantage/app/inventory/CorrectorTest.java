package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectorTest {
    @TempDir
    Path folder;

    @Test
    void aCorrectionIsReadJustAsTheCellWouldHaveBeen() throws IOException {
        List<String> cells = List.of(
                "H. 12 in. (30.5 cm)",
                "glazed stoneware",
                "dark, glossy",
                "1.2345 kg",
                "web",
                "0.1250 mm",
                "no",
                "high",
                "Store 2",
                "Jug",
                "jug",
                "CC0",
                "Chipped");
        Item full = read(cells);
        Item bare = read(Collections.nCopies(cells.size(), ""));
        var corrector = new Corrector();
        Map<Detail, String> typed = new EnumMap<>(Detail.class);
        Map<Detail, String> shown = new EnumMap<>(Detail.class);
        for (Detail detail : Detail.values()) {
            typed.put(detail, cells.get(detail.ordinal()));
            shown.put(detail, detail.of(full));
            corrector.check(detail, detail.of(full));
            corrector.check(detail, "");
            assertThat(detail.of(corrector.corrected(full, Map.of(detail, "")))).isEmpty();
        }
        assertThat(corrector.corrected(bare, typed)).isEqualTo(full);
        assertThat(corrector.corrected(bare, shown)).isEqualTo(full);
    }

    private Item read(List<String> cells) throws IOException {
        String headings = Stream.of(Detail.values())
                .map(each -> each.meaning().spelling())
                .collect(Collectors.joining("|"));
        Path file = Files.writeString(
                folder.resolve("list.csv"), "id|restrictions|" + headings + "\n1|no laser|" + String.join("|", cells));
        return Inventory.read(file, ReadOptions.NONE).items().get(0);
    }
}

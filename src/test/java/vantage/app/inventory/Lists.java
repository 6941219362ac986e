package vantage.app.inventory;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Writes small inventories and reads them back. */
abstract class Lists {
    @TempDir
    Path folder;

    Inventory read(String... lines) {
        return read(ReadOptions.NONE, lines);
    }

    Inventory read(ReadOptions options, String... lines) {
        try {
            return Inventory.read(Files.writeString(folder.resolve("our list.csv"), String.join("\n", lines)), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ReadOptions columns(String... choices) {
        return new ReadOptions(null, List.of(choices), null, null, null);
    }

    static Item only(Inventory inventory) {
        if (inventory.items().size() != 1) {
            throw new AssertionError("expected one item in " + inventory);
        }
        return inventory.items().get(0);
    }
}

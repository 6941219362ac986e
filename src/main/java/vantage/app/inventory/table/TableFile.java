package vantage.app.inventory.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;

/** Opens a file of rows by what it holds, whatever its name. */
public final class TableFile {
    static final String SAVE_AGAIN = "Open it in your spreadsheet program and save it as .xlsx or as CSV UTF-8.";

    private static final long MOST_BYTES = 512L << 20;

    private TableFile() {}

    /** Text that is not Unicode is read as Western European, and refused if that makes unlikely words of it. */
    public static <T> T read(Path file, Function<List<Table>, T> reader) {
        return read(file, null, tables -> {
            tables.stream().findFirst().ifPresent(table -> table.lettering().requireWestern(Folders.nameOf(file)));
            return reader.apply(tables);
        });
    }

    /**
     * Lends {@code reader} the sheets of a workbook, or a text file cut at each separator that it may have.
     *
     * @param letters of text that is not Unicode; null for a first look, which may misspell it
     */
    public static <T> T read(Path file, @Nullable CodePage letters, Function<List<Table>, T> reader) {
        String name = Folders.nameOf(file);
        if (Files.isDirectory(file)) {
            throw new BadInputException(name + " is a folder. Name the CSV or .xlsx file itself.");
        }
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(name + " is larger than 512 MiB. Export fewer columns, or split it.");
            }
            String start = startOf(file);
            if (start.startsWith("PK\3\4")) {
                return Workbook.read(file, reader);
            }
            if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
                throw new BadInputException(name + " is an old Excel file (.xls), or one locked with a password. "
                        + SAVE_AGAIN + " Give it no password.");
            }
            if (start.matches("(?s)(\u00EF\u00BB\u00BF)?\\s*(%PDF|<[?!a-zA-Z]|\\{|\\[\\s*\\{).*")) {
                throw new BadInputException(name + " is a PDF, XML, HTML or JSON file, not a table."
                        + " Export the list from your collection system as CSV or .xlsx.");
            }
            return reader.apply(TextTable.cutsOf(file, letters));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    static BadInputException unreadable(Path file, IOException cause) {
        return new BadInputException(
                Folders.nameOf(file) + " cannot be read: " + Folders.causeOf(cause) + ". Check the file.", cause);
    }

    private static String startOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(64), StandardCharsets.ISO_8859_1);
        }
    }
}

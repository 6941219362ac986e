package vantage.app.inventory.table;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;

/**
 * A text file cut at one separator.
 *
 * @param skipped the length of a first line such as {@code sep=;}, which Excel obeys and does not show
 */
record TextTable(TextFile file, char separator, int skipped) implements Table {
    private static final String SEPARATORS = ",;\t|^~:";
    private static final int MOST_CHARACTERS_IN_A_ROW = 1 << 20;
    private static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?[,;\t]*(\r\n|\r|\n)");

    /** Exports write {@code ="007"} to stop Excel from making a number of it. */
    private static final Pattern GUARDED = Pattern.compile("=\"([^\"]*)\"");

    static List<Table> cutsOf(Path path, @Nullable CodePage letters) throws IOException {
        TextFile file = TextFile.of(path, letters);
        char[] start = new char[1024];
        try (Reader text = file.open()) {
            String opening = new String(start, 0, IOUtils.read(text, start));
            if (opening.indexOf(0) != opening.lastIndexOf(0)) {
                throw notText(path);
            }
            Matcher declared = DECLARATION.matcher(opening);
            if (declared.lookingAt()) {
                return List.of(new TextTable(file, declared.group(1).charAt(0), declared.end()));
            }
        } catch (CharacterCodingException e) {
            throw notText(path);
        }
        return SEPARATORS
                .chars()
                .<Table>mapToObj(separator -> new TextTable(file, (char) separator, 0))
                .toList();
    }

    @Override
    public @Nullable String sheet() {
        return null;
    }

    @Override
    public boolean hidden() {
        return false;
    }

    @Override
    public Lettering lettering() {
        try {
            return file.isUnicode() ? Lettering.CERTAIN : Lettering.of(file.path());
        } catch (IOException e) {
            throw TableFile.unreadable(file.path(), e);
        }
    }

    @Override
    public List<Merge> read(Predicate<Row> reader) {
        cut(reader, false);
        return List.of();
    }

    /** At the wrong separator, quotes seem misplaced. That is no fault of the file, so a first look forgives it. */
    @Override
    public List<Row> firstRows(int count) {
        List<Row> rows = new ArrayList<>();
        cut(row -> rows.add(row) && rows.size() < count, true);
        return rows;
    }

    private void cut(Predicate<Row> reader, boolean forgiving) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int number = 1;
        try (var text = new Rationed(file.open())) {
            IOUtils.skipFully(text, skipped);
            for (CSVRecord record : format.parse(text)) {
                var row =
                        new Row(number++, record.stream().map(TextTable::cellOf).toList());
                text.spent = 0;
                if (!row.isEmpty() && !reader.test(row)) {
                    return;
                }
            }
        } catch (UncheckedIOException e) {
            if (!(forgiving && e.getCause() instanceof CSVException)) {
                throw failure(Objects.requireNonNull(e.getCause()), number);
            }
        } catch (IOException e) {
            throw failure(e, number);
        }
    }

    private static Cell cellOf(String typed) {
        return Cell.of(typed.startsWith("=\"") ? GUARDED.matcher(typed).replaceFirst("$1") : typed);
    }

    private BadInputException failure(IOException cause, int row) {
        if (cause instanceof CSVException) {
            return new BadInputException(
                    Folders.nameOf(file.path()) + ", row " + row + ": a cell begins with a quotation mark and does not"
                            + " end with one, or the row is over a million characters long. Remove the mark, or "
                            + "export the list again.",
                    cause);
        }
        return cause instanceof CharacterCodingException
                ? notText(file.path())
                : TableFile.unreadable(file.path(), cause);
    }

    private static BadInputException notText(Path path) {
        return new BadInputException(Folders.nameOf(path) + " is neither an .xlsx workbook nor text in UTF-8,"
                + " UTF-16 with a byte-order mark, or the letters that it was read in. " + TableFile.SAVE_AGAIN);
    }

    /** Keeps one unclosed quote from drawing the rest of the file into memory. */
    private static final class Rationed extends FilterReader {
        private int spent;

        Rationed(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (spent > MOST_CHARACTERS_IN_A_ROW) {
                throw new CSVException("row too long");
            }
            int count = super.read(buffer, offset, length);
            spent += count;
            return count;
        }
    }
}

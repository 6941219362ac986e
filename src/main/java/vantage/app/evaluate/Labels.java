package vantage.app.evaluate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.files.Spellings;
import vantage.app.inventory.table.Row;
import vantage.app.inventory.table.Table;
import vantage.app.inventory.table.TableFile;
import vantage.app.library.LibraryModel;
import vantage.app.library.Offer;

/** Gives models their classes: from a table, from a Princeton {@code .cla} file, or from the names of their folders. */
public final class Labels {
    private static final List<String> MODEL_HEADINGS = List.of("file", "filename", "model", "name", "id");
    private static final List<String> CLASS_HEADINGS = List.of("class", "label", "type", "category");

    /** The headings may come after a title and some notes. */
    private static final int TITLE_ROWS = 10;

    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Labelled> labelled = new TreeMap<>();

    private final Set<String> classes = new TreeSet<>();

    private Labels(List<Path> models) {
        for (Path file : models) {
            Path other = files.put(Offer.ofFile(file, "").name(), file);
            if (other != null) {
                throw new BadInputException(other + " and " + file + " have the same name. Rename one of them.");
            }
        }
    }

    /** The models that have a class, in order of name. */
    public static List<Labelled> of(List<Path> models, @Nullable Path list) {
        var labels = new Labels(models);
        if (list == null) {
            labels.files.forEach((name, file) -> labels.give(name, Offer.folderOf(file), file.toString()));
        } else if (Folders.nameOf(list).toLowerCase(Locale.ROOT).endsWith(".cla")) {
            labels.readPrinceton(list);
        } else {
            TableFile.read(list, tables -> labels.readTable(tables, list));
        }
        return List.copyOf(labels.labelled.values());
    }

    private Table readTable(List<Table> tables, Path list) {
        for (Table table : tables) {
            for (Row headings : table.firstRows(TITLE_ROWS)) {
                int model = columnOf(MODEL_HEADINGS, headings);
                int label = columnOf(CLASS_HEADINGS, headings);
                if (model >= 0 && label >= 0) {
                    List<Row> rows = new ArrayList<>();
                    table.read(rows::add);
                    rows.stream()
                            .filter(row -> row.number() > headings.number())
                            .filter(row -> !row.cell(label).isEmpty())
                            .forEach(row -> give(
                                    row.cell(model).text(), row.cell(label).text(), list + ", row " + row.number()));
                    return table;
                }
            }
        }
        throw new BadInputException(list + " needs a row with the headings file and class.");
    }

    private static int columnOf(List<String> names, Row headings) {
        return names.stream()
                .flatMapToInt(name -> IntStream.range(0, headings.cells().size())
                        .filter(column -> headings.cell(column).text().equalsIgnoreCase(name)))
                .findFirst()
                .orElse(-1);
    }

    /** "PSB 1", the counts of classes and models, and then for each class its name, parent, count and models. */
    private void readPrinceton(Path list) {
        try (var words = new Scanner(new String(Files.readAllBytes(list), StandardCharsets.UTF_8))) {
            words.next("\uFEFF?PSB");
            words.nextInt();
            int count = words.nextInt();
            words.nextInt();
            for (int k = 0; k < count; k++) {
                String label = words.next();
                words.next();
                for (int left = words.nextInt(); left > 0; left--) {
                    give(words.next(), label, list + ", class " + label);
                }
            }
        } catch (NoSuchElementException e) {
            throw new BadInputException(
                    list + " is not a whole Princeton classification. It should begin with PSB 1, and list as many"
                            + " classes and models as it counts.",
                    e);
        } catch (IOException e) {
            throw new BadInputException(list + " cannot be read: " + Folders.causeOf(e) + ". Check the file.", e);
        }
    }

    private String asFirstSpelt(String label) {
        String spelling = Spellings.typedAs(label, classes, known -> known).orElse(label);
        classes.add(spelling);
        return spelling;
    }

    /** A list may give a model's name, its file's name or path, or the number in a Princeton name such as m123. */
    private void give(String model, String label, String place) {
        String last = LibraryModel.tidy(model.replaceFirst(".*[/\\\\]", ""));
        for (String name : List.of(last, last.replaceFirst("\\.[^.]*$", ""), "m" + last)) {
            Path file = files.get(name);
            if (file != null) {
                var entry = new Labelled(name, asFirstSpelt(LibraryModel.tidy(label)), file);
                if (!labelled.computeIfAbsent(name, absent -> entry).equals(entry)) {
                    throw new BadInputException(place + ": " + name + " is in another class already. Give it one.");
                }
                return;
            }
        }
        throw new BadInputException(place + ": no model named \"" + model + "\" was found. Check the name.");
    }
}

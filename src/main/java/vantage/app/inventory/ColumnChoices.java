package vantage.app.inventory;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.inventory.words.Words;

/** The meanings that the user gave to columns, each as {@code NAME=MEANING} or {@code NAME=MEANING in UNIT}. */
final class ColumnChoices {
    private final Map<String, Meaning> meanings = new LinkedHashMap<>();

    private final Map<String, Unit> units = new LinkedHashMap<>();

    ColumnChoices(List<String> typed) {
        for (String choice : typed) {
            int sign = choice.lastIndexOf('=');
            if (sign < 1) {
                throw new BadInputException("--column " + choice + " needs a heading, an equals sign and a meaning,"
                        + " as in --column \"Inv. code=id\".");
            }
            String name = choice.substring(0, sign).strip();
            String[] said = choice.substring(sign + 1).split("(?i) in ", 2);
            Meaning meaning = meaningOf(said[0], choice);
            meanings.put(name, meaning);
            if (said.length > 1) {
                units.put(name, unitOf(said[1].strip(), meaning, name));
            }
        }
    }

    /** The unit of the bare numbers under this heading: as the user chose, or else as it says itself. */
    @Nullable
    Unit unitOf(String heading) {
        return units.entrySet().stream()
                .filter(choice -> names(choice.getKey(), heading))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Heading.unitIn(heading));
    }

    /** What the heading means: as the user chose, or else as it says itself. */
    Heading read(String heading) {
        return meanings.entrySet().stream()
                .filter(choice -> names(choice.getKey(), heading))
                .map(choice -> new Heading(choice.getValue(), -1, Heading.Match.CHOSEN))
                .findFirst()
                .orElseGet(() -> Heading.of(heading));
    }

    /** Refuses a choice that names no column, since it may have been meant to point out a veto. */
    void check(List<String> headings, String file) {
        for (String name : meanings.keySet()) {
            if (headings.stream().noneMatch(heading -> names(name, heading))) {
                throw new BadInputException(file + " has no column \"" + name + "\". " + listed(headings));
            }
        }
    }

    static String listed(List<String> headings) {
        return headings.stream()
                .filter(heading -> !heading.isEmpty())
                .limit(60)
                .map(Problems::quoted)
                .collect(Collectors.joining(", ", "Its columns are ", "."));
    }

    private static boolean names(String name, String heading) {
        return name.equals(heading)
                || (!Words.of(name).isEmpty() && Words.keyOf(name).equals(Words.keyOf(heading)));
    }

    private static Unit unitOf(String typed, Meaning meaning, String name) {
        Unit unit = Heading.unitIn(typed);
        if (unit == null || !meaning.hasUnit() || unit.isLength == (meaning == Meaning.WEIGHT)) {
            throw new BadInputException("The column \"" + name + "\" is read as " + meaning.spelling()
                    + ", which cannot be in \"" + typed + "\".");
        }
        return unit;
    }

    private static Meaning meaningOf(String typed, String choice) {
        String key = Words.keyOf(typed).replace(' ', '-');
        for (Meaning meaning : Meaning.values()) {
            if (meaning.spelling().equals(key) || (meaning == Meaning.IGNORED && key.equals("ignore"))) {
                return meaning;
            }
        }
        Heading synonym = Heading.of(typed);
        if (synonym.match() == Heading.Match.KNOWN && Heading.unitIn(typed) == null) {
            return synonym.meaning();
        }
        throw new BadInputException("--column " + choice + ": the meaning is not known. Type one of: "
                + Arrays.stream(Meaning.values()).map(Meaning::spelling).collect(Collectors.joining(", ")) + ".");
    }
}

package vantage.app.inventory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.words.Phrases;
import vantage.app.inventory.words.Vocabulary;
import vantage.app.inventory.words.Words;
import vantage.rules.technique.brief.Restriction;

/** Gathers what is forbidden for one object. A clause counts as read only when every word in it is. */
final class Vetoes {
    private enum Word {
        NOT,
        LASER,
        TURNING,
        TARGETS,
        HANDLING,
        MOVING,
        COATING,
        RESTRICTIONS,
        UPRIGHT,
        FILLER,
        AND,
        OTHER
    }

    private static final Vocabulary<Word> WORDS = new Vocabulary<>("restrictions.csv", Word::valueOf);
    private static final Set<Word> SUBJECTS = EnumSet.range(Word.LASER, Word.COATING);
    private static final Pattern CLAUSES = Pattern.compile("[,;/|\n+&]|\\.(?!\\d)|(?<=\\p{L})!");
    private static final Pattern NONE = Pattern.compile("(?i)(none|keine?|aucune?|nessun[ao]|ningun[ao]|geen)\\.?");
    private static final Pattern ODD_SIGN = Pattern.compile("[^\\p{L}\\p{N}\\s_'’\"()\\[\\]•*–-]");

    private final Set<Word> forbidden = EnumSet.noneOf(Word.class);
    private final Set<String> unread = new TreeSet<>();

    /** Reads a cell that is meant for restrictions, and returns the clauses that were not understood. */
    List<String> read(Field field, String typed) {
        Answer answer = Answer.in(typed);
        if (answer == Answer.BLANK) {
            return List.of();
        }
        if (answer == Answer.YES || answer == Answer.NO) {
            return readTick(field, typed, answer == Answer.YES);
        }
        List<String> strange = typed.startsWith("#") ? List.of(typed) : strangeClausesIn(typed);
        unread.addAll(strange);
        return strange;
    }

    /** Free remarks are mostly about other things, so only those that may be a veto are returned, and kept as unread. */
    List<String> search(String remarks) {
        List<String> strange = strangeClausesIn(remarks).stream()
                .filter(clause -> {
                    List<Word> words = wordsIn(clause);
                    return words.contains(Word.NOT) && (words.contains(Word.LASER) || negatesSubject(words));
                })
                .toList();
        unread.addAll(strange);
        return strange;
    }

    List<String> keepUnread(Field field, String typed) {
        String words = field.text() + ": " + typed;
        unread.add(words);
        return List.of(words);
    }

    Care care(@Nullable String location, @Nullable Boolean movable, @Nullable String notes) {
        Set<Restriction> restrictions = EnumSet.noneOf(Restriction.class);
        for (Word word : forbidden) {
            switch (word) {
                case LASER -> restrictions.add(Restriction.NO_LASER);
                case TURNING -> restrictions.add(Restriction.NO_TURNING_OVER);
                case TARGETS -> restrictions.add(Restriction.NO_TARGETS);
                case HANDLING -> restrictions.add(Restriction.NO_HANDLING);
                default -> {}
            }
        }
        return new Care(
                location,
                forbidden.contains(Word.MOVING) ? Boolean.FALSE : movable,
                restrictions,
                List.copyOf(unread),
                notes);
    }

    /** "No" lifts a veto under "Restrictions" or "No laser", but under "Laser" or "Handling" it may well impose one. */
    private List<String> readTick(Field field, String typed, boolean isTicked) {
        List<Word> heading = wordsIn(field.text());
        if (negatesSubject(heading) && !heading.contains(Word.OTHER)) {
            take(heading, isTicked);
            return List.of();
        }
        boolean saysNone = heading.contains(Word.RESTRICTIONS) || isNone(typed);
        return !isTicked && saysNone ? List.of() : keepUnread(field, typed);
    }

    private List<String> strangeClausesIn(String typed) {
        List<String> strange = new ArrayList<>();
        boolean negated = false;
        for (String clause : CLAUSES.split(typed, -1)) {
            if (clause.isBlank() || isNone(clause)) {
                continue;
            }
            List<Word> words = wordsIn(clause);
            // In "no laser, targets or spray", the bare subjects share the one negation.
            negated = words.contains(Word.NOT)
                    || (negated && words.stream().allMatch(word -> SUBJECTS.contains(word) || word == Word.AND));
            if (ODD_SIGN.matcher(clause).find() || !take(words, negated)) {
                strange.add(clause.strip());
            }
        }
        return strange;
    }

    private boolean take(List<Word> words, boolean negated) {
        List<Word> subjects = words.stream().filter(SUBJECTS::contains).toList();
        if (words.contains(Word.OTHER)) {
            return false;
        }
        if (words.contains(Word.RESTRICTIONS)) {
            return negated && subjects.isEmpty() && !words.contains(Word.UPRIGHT);
        }
        if (words.contains(Word.UPRIGHT)) {
            forbidden.add(Word.TURNING);
            return !negated && subjects.isEmpty();
        }
        if (negated) {
            forbidden.addAll(subjects);
        }
        return negated && !subjects.isEmpty();
    }

    /** As "do not handle without gloves" does, and "no maker's mark on the handle" does not. */
    private static boolean negatesSubject(List<Word> words) {
        List<Word> telling = words.stream().filter(word -> word != Word.FILLER).toList();
        for (int at = 1; at < telling.size(); at++) {
            if (telling.get(at - 1) == Word.NOT && SUBJECTS.contains(telling.get(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNone(String typed) {
        return NONE.matcher(typed.strip()).matches();
    }

    private static List<Word> wordsIn(String clause) {
        return Phrases.in(Words.of(clause), WORDS::ofKey, Word.OTHER);
    }
}

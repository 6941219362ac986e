package vantage.app.inventory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Term.Kind;
import vantage.rules.technique.brief.Surface;

/** Reads a statement of materials, such as "Walnut, gilt bronze mounts, black marble", and lays each finish on its own. */
final class MaterialText {
    private static final int MOST_CHARACTERS = 10_000;
    private static final Pattern CLAUSES = Pattern.compile("[,;:/|\n()]|\\.(?: |$)");

    private final List<Face> faces = new ArrayList<>();
    private final Set<Material> named = new LinkedHashSet<>();

    /** Finishes that came before any material, as in "Glazed; earthenware". */
    private final Face waiting = new Face();

    private MaterialText() {}

    static Materials read(String typed, MaterialTable table) {
        if (Answer.saysNothing(typed)) {
            return unknown(typed.isEmpty() ? null : typed, Unknown.NOT_GIVEN);
        }
        if (typed.length() > MOST_CHARACTERS) {
            return unknown(typed, Unknown.NOT_UNDERSTOOD);
        }
        var reading = new MaterialText();
        CLAUSES.splitAsStream(typed.replace("&", " and ").replace("w/", "with "))
                .forEach(clause -> reading.readClause(withoutLookalikes(table.termsIn(clause))));
        if (reading.named.isEmpty()) {
            return unknown(typed, Unknown.NOT_UNDERSTOOD);
        }
        Set<Surface> mainly = (reading.faces.isEmpty() ? reading.waiting : reading.faces.get(0)).classes();
        Set<Surface> anywhere = EnumSet.noneOf(Surface.class);
        anywhere.addAll(mainly);
        reading.faces.forEach(face -> anywhere.addAll(face.withDecoration()));
        return new Materials(
                typed, List.copyOf(reading.named), mainly, anywhere, mainly.isEmpty() ? Unknown.NOT_UNDERSTOOD : null);
    }

    static Materials unknown(@Nullable String typed, Unknown cause) {
        return new Materials(typed, List.of(), Set.of(), Set.of(), cause);
    }

    /** Drops the materials in "faux ivory" and "gold coloured", where they name a look. */
    private static List<Term> withoutLookalikes(List<Term> terms) {
        List<Term> kept = new ArrayList<>();
        for (int at = 0; at < terms.size(); at++) {
            Term term = terms.get(at);
            boolean isLook = (at > 0 && terms.get(at - 1).kind() == Kind.IMITATION)
                    || (at + 1 < terms.size() && terms.get(at + 1).kind() == Kind.TINT);
            kept.add(term.isMaterial() && isLook ? Term.UNKNOWN : term);
        }
        return kept;
    }

    private void readClause(List<Term> terms) {
        Face before = faces.isEmpty() ? waiting : faces.get(faces.size() - 1);
        Face[] placed = new Face[terms.size()];
        for (int at = 0; at < terms.size(); at++) {
            Term term = terms.get(at);
            if (term.isMaterial()) {
                placed[at] = faces.isEmpty() ? waiting : new Face();
                placed[at].shown.addAll(term.shows());
                faces.add(placed[at]);
            }
            if (term.isMaterial() || term.kind() == Kind.COATING) {
                named.add(term.material());
            }
        }
        for (int at = 0; at < terms.size(); at++) {
            if (terms.get(at).isFinish()) {
                lay(terms, at, placed, before);
            }
        }
    }

    /** A finish goes on the material with the fewest links to it, or else on that of the clause before. */
    private static void lay(List<Term> terms, int at, Face[] placed, Face before) {
        Term finish = terms.get(at);
        Reach ahead = Reach.from(terms, at, 1);
        Reach behind = Reach.from(terms, at, -1);
        Reach nearest = behind.place < 0 || (ahead.place >= 0 && ahead.links <= behind.links) ? ahead : behind;
        if (finish.kind() == Kind.COLOUR) {
            if (terms.size() == 1) {
                before.cover(finish);
            } else if (nearest.place >= 0 && nearest.direct) {
                placed[nearest.place].cover(finish);
            }
        } else if (nearest.place < 0) {
            before.cover(finish);
        } else if (nearest.links == 0 || nearest.place > at) {
            placed[nearest.place].cover(finish);
        } else {
            placed[nearest.place].decorate(finish);
        }
    }

    /**
     * The way from a finish to the next material in one direction.
     *
     * @param place -1 if there is none
     * @param direct whether no link, ground or coating lies between
     */
    private record Reach(int place, int links, boolean direct) {
        static Reach from(List<Term> terms, int start, int step) {
            int links = 0;
            boolean direct = true;
            for (int at = start + step; at >= 0 && at < terms.size(); at += step) {
                Kind kind = terms.get(at).kind();
                if (terms.get(at).isMaterial()) {
                    return new Reach(at, links, direct);
                }
                links += kind == Kind.LINK ? 1 : 0;
                direct &= kind != Kind.LINK && kind != Kind.GROUND && kind != Kind.COATING;
            }
            return new Reach(-1, links, false);
        }
    }

    /** One material under its finishes. */
    private static final class Face {
        private final Set<Surface> shown = EnumSet.noneOf(Surface.class);
        private final Set<Surface> added = EnumSet.noneOf(Surface.class);
        private final Set<Surface> hidden = EnumSet.noneOf(Surface.class);
        private final Set<Surface> decoration = EnumSet.noneOf(Surface.class);

        void cover(Term finish) {
            added.addAll(finish.shows());
            hidden.addAll(finish.hides());
        }

        /** What comes after "with" may be a mere touch, so it hides nothing; only a gloss is taken to be all over. */
        void decorate(Term finish) {
            (finish.shows().contains(Surface.METALLIC) ? decoration : added).addAll(finish.shows());
        }

        Set<Surface> classes() {
            Set<Surface> classes = EnumSet.copyOf(shown);
            classes.removeAll(hidden);
            classes.addAll(added);
            if (classes.contains(Surface.GLOSSY) || classes.contains(Surface.METALLIC)) {
                classes.remove(Surface.MATT);
            }
            return classes;
        }

        Set<Surface> withDecoration() {
            Set<Surface> classes = classes();
            classes.addAll(decoration);
            return classes;
        }
    }
}

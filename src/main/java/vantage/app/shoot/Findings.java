package vantage.app.shoot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.survey.Bearing;
import vantage.rules.Ruling;
import vantage.rules.camera.Lack;

/** The verdict on each photograph, in the order of their names, and what is missing from them all. */
public record Findings(List<Verdict> photographs, List<Ruling<Lack>> missing) {
    /**
     * What was found of one photograph.
     *
     * @param verdict in a word or two
     * @param reason empty for a sound one
     * @param bearing null unless it overlaps the main group
     */
    public record Verdict(
            String name,
            boolean sound,
            String verdict,
            String reason,
            @Nullable Bearing bearing) {}

    public long soundCount() {
        return photographs.stream().filter(Verdict::sound).count();
    }

    /** A line for each thing that is missing. */
    public List<String> sentences() {
        return missing.stream()
                .map(lack -> lack.outcome() + ". " + lack.reason())
                .toList();
    }
}

package vantage.app.campaign;

import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.schedule.Limits;

/**
 * What a campaign is planned with. They are kept until others have given a plan.
 *
 * @param institution the text of the institution's file by its name, or nothing
 * @param rules the text of each file of added rules, by its name
 * @param budget for the whole campaign, finished objects included
 */
public record Terms(
        Map<String, String> institution,
        Map<String, String> rules,
        LocalDate start,
        @Nullable Double budget,
        @Nullable LocalDate deadline) {
    public Terms withInstitution(String name, String text) {
        return new Terms(Map.of(name, text), rules, start, budget, deadline);
    }

    /** Throws {@link BadInputException} if they cannot be met, like a deadline before the start. */
    public Limits limits() {
        return new Limits(start, budget, deadline);
    }

    public Terms withRules(Map<String, String> sources) {
        return new Terms(institution, sources, start, budget, deadline);
    }

    public Terms withLimits(LocalDate first, @Nullable Double money, @Nullable LocalDate last) {
        return new Terms(institution, rules, first, money, last);
    }
}

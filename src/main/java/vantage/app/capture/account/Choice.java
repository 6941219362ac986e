package vantage.app.capture.account;

import java.util.List;
import vantage.engine.predict.Belief;
import vantage.ontology.account.Decision;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;

/**
 * The receipt for one answer of the rules: the next view, or the end.
 *
 * @param coverage as it was estimated then
 * @param beliefs the guesses at the unseen surface, the weightiest first
 * @param libraryState names the models that the library held
 */
public record Choice(Move move, Decision decision, double coverage, List<Belief> beliefs, String libraryState) {
    /** Whether enough is measured. */
    public boolean meets(Limits limits) {
        return move.kind() == Move.Kind.TARGET_MET || coverage >= limits.coverage();
    }

    /** Another move, made with the same knowledge. */
    public Choice instead(Move other, Decision why) {
        return new Choice(other, why, coverage, beliefs, libraryState);
    }
}

package vantage.app.campaign.live;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.advice.Calibration;
import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.objects.Changes;
import vantage.app.campaign.rounds.Proposal;
import vantage.app.campaign.rounds.Rounds;
import vantage.app.files.Sha256;
import vantage.app.inventory.Problem;
import vantage.app.plan.Comparison;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.output.Digest;
import vantage.app.plan.output.Line;
import vantage.app.plan.output.Summary;

/**
 * A campaign's last plan, in the form that pages read.
 *
 * @param edition names just what approving it would do
 * @param basis what it was made from; it is out of date once the campaign's is another
 * @param lines in order of number
 * @param holds the reason for each, by the object's id
 * @param whatIfs those tried on this edition, oldest first
 */
public record KeptPlan(
        String edition,
        String basis,
        Instant madeAt,
        Digest digest,
        List<Line> lines,
        List<Problem> problems,
        Set<String> toApprove,
        int toWithdraw,
        Map<String, String> holds,
        Calibration calibration,
        List<Tried> whatIfs) {

    private static final int MOST_WHAT_IFS = 12;

    /** A what-if, with how it differs from the plan in words. */
    public record Tried(Comparison comparison, String difference) {}

    static KeptPlan of(Rounds.Result result, @Nullable KeptPlan earlier) {
        Proposal proposal = result.proposal();
        Plan plan = proposal.planWithWarnings(Changes.NONE);
        Map<String, String> holds = new TreeMap<>();
        proposal.approvals().forEach((id, approval) -> {
            if (approval.hold() != null && !approval.finished()) {
                holds.put(id, approval.hold());
            }
        });
        return new KeptPlan(
                editionOf(result),
                basisOf(plan.name(), result.revision(), result.terms()),
                Instant.now(),
                Digest.of(plan),
                Digest.linesOf(plan),
                plan.problems(),
                proposal.toApprove().stream().map(PlannedObject::id).collect(Collectors.toSet()),
                proposal.toWithdraw().size(),
                holds,
                proposal.calibration(),
                whatIfs(result, earlier));
    }

    static String editionOf(Rounds.Result result) {
        Proposal proposal = result.proposal();
        return Sha256.of(proposal.fingerprint()
                + result.terms()
                + proposal.toApprove().stream().map(PlannedObject::id).toList()
                + proposal.toWithdraw().stream().map(Approval::objectId).toList());
    }

    static String basisOf(String name, long revision, Terms terms) {
        return Sha256.of(name + " " + revision + " " + terms);
    }

    public Optional<Line> find(String objectId) {
        return lines.stream().filter(line -> line.id().equals(objectId)).findFirst();
    }

    /** Earlier what-ifs stay for as long as the plan that they were set against does. */
    private static List<Tried> whatIfs(Rounds.Result result, @Nullable KeptPlan earlier) {
        Plan plan = result.proposal().plan();
        List<Tried> all = new ArrayList<>();
        if (earlier != null
                && earlier.edition.equals(editionOf(result))
                && earlier.digest.totals().equals(plan.totals())) {
            all.addAll(earlier.whatIfs);
        }
        for (Comparison tried : plan.whatIfs()) {
            all.removeIf(each -> each.comparison.change().equals(tried.change()));
            all.add(new Tried(tried, new Summary(plan).difference(tried)));
        }
        return List.copyOf(all.subList(Math.max(0, all.size() - MOST_WHAT_IFS), all.size()));
    }
}

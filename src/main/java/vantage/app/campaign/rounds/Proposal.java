package vantage.app.campaign.rounds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import vantage.app.advice.Calibration;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.approval.Choice;
import vantage.app.campaign.approval.Overruling;
import vantage.app.campaign.objects.Changes;
import vantage.app.files.Sha256;
import vantage.app.inventory.Problem;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;

/**
 * A plan, set against what is approved so far.
 *
 * @param approvals by the object's id
 * @param overrides those in force, by the object's id
 */
public record Proposal(
        Plan plan, Map<String, Approval> approvals, Map<String, Overruling> overrides, Calibration calibration) {
    /** The planned objects that are not approved, or not as they are now planned. */
    public List<PlannedObject> toApprove() {
        return plan.objectsThatAre(State.PLANNED).stream()
                .filter(object -> {
                    Approval approval = approvals.get(object.id());
                    return approval == null || !approval.choice().equals(choiceFor(object));
                })
                .toList();
    }

    /** The approvals of objects that are now neither planned nor finished. */
    public List<Approval> toWithdraw() {
        return plan.objects().stream()
                .filter(object -> object.state().needsAttention())
                .map(object -> approvals.get(object.id()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The plan with a problem for each hold and each restriction that was left out, so that every form of it shows them. */
    public Plan planWithWarnings(Changes changes) {
        Set<String> stillRestricted = Set.copyOf(changes.stillRestricted());
        List<Problem> problems = new ArrayList<>();
        for (PlannedObject object : plan.objects()) {
            Approval approval = approvals.get(object.id());
            if (approval != null && approval.hold() != null && !approval.finished()) {
                problems.add(new Problem(
                        object.item().row(),
                        null,
                        object.id() + " was approved for " + approval.choice().setUpId()
                                + ", but is on hold until the plan is approved again. " + approval.hold()));
            }
            if (stillRestricted.contains(object.id())) {
                problems.add(
                        new Problem(
                                object.item().row(),
                                null,
                                object.id()
                                        + " has a restriction that this inventory leaves out. It stays until a conservator lifts it."));
            }
        }
        problems.addAll(plan.problems());
        return plan.withProblems(problems);
    }

    /** A plan with nothing in it has not been approved either. */
    boolean needsApproval() {
        return approvals.isEmpty() || !toApprove().isEmpty() || !toWithdraw().isEmpty();
    }

    Choice choiceFor(PlannedObject object) {
        Overruling override = overrides.get(object.id());
        return new Choice(
                Objects.requireNonNull(object.option()).setUp().id(),
                Choice.restrictionsOf(object.item()),
                override == null ? null : override.id());
    }

    /** Of what would stand once this is approved. Finishing an object as planned does not change it. */
    public String fingerprint() {
        var choices = new StringBuilder();
        for (PlannedObject object : plan.objects()) {
            Approval approval = approvals.get(object.id());
            if (!object.state().needsAttention()) {
                Choice choice = approval != null && approval.finished() ? approval.choice() : choiceFor(object);
                choices.append(object.id()).append('\t').append(choice).append('\n');
            }
        }
        return Sha256.of(choices.toString());
    }
}

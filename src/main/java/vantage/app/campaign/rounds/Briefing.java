package vantage.app.campaign.rounds;

import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.objects.Changes;
import vantage.app.plan.Plan;

/**
 * All that a manager is told of a campaign.
 *
 * @param toApprove how many objects the plan adds to what is approved, or changes
 * @param toWithdraw how many approved objects it no longer plans
 */
public record Briefing(Overview overview, Plan plan, Terms terms, Changes changes, int toApprove, int toWithdraw) {}

package vantage.app.campaign.web;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.live.Activity;
import vantage.app.campaign.live.KeptPlan;
import vantage.app.campaign.live.Situation;
import vantage.app.campaign.live.Status;
import vantage.app.schedule.Limits;
import vantage.processes.Phase;

/**
 * A campaign, for programs.
 *
 * @param activity null once the background has done all that was asked
 * @param failure why the last thing that was asked was not done
 * @param ownEquipment the name of its own file of equipment, if it does not use the shared equipment
 * @param edition what an approval must name; null until there is a plan
 */
record CampaignView(
        String id,
        String name,
        Phase phase,
        @Nullable Activity activity,
        @Nullable String failure,
        Limits limits,
        @Nullable String ownEquipment,
        Map<Status, Long> counts,
        @Nullable String edition) {

    static CampaignView of(Situation situation) {
        KeptPlan plan = situation.plan();
        return new CampaignView(
                situation.campaign().id(),
                situation.campaign().name(),
                situation.phase(),
                situation.activity(),
                situation.failure(),
                situation.terms().limits(),
                situation.ownEquipment(),
                situation.roster().counts(),
                plan == null ? null : plan.edition());
    }
}

package vantage.app.pipeline.plan;

import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Work;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Photography;
import vantage.rules.delivery.DeliveryRules;
import vantage.rules.delivery.Profile;

/** Step 1: the technique comes from the campaign, if there is one, and the purpose of the model chooses its delivery profile. */
public final class PlanDelivery implements Work {
    public static final Facts<Profile> PROFILE = new Facts<>("profile.json", Profile.class);

    @Override
    public void run(Bench bench) {
        bench.planned().forEach(bench.notebook()::decided);
        Photography.Route route = bench.submission().branch().route();
        if (route != null) {
            bench.notebook()
                    .decided(new Decision(
                            "The technique chooses the route",
                            "Route: " + route.words(),
                            "The files that were handed in, and what was said of them, call for it."));
        }
        Profile profile = bench.notebook()
                .decided(DeliveryRules.STANDARD.chooseProfile(
                        bench.submission().description().purpose()));
        bench.shelf().putFacts(PROFILE, profile);
    }
}

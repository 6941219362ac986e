package vantage.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.campaign.Office.CAMERA;
import static vantage.app.campaign.Office.SCANNER;
import static vantage.app.campaign.Office.VASE;
import static vantage.app.campaign.Office.VASE_NO_LASER;
import static vantage.app.campaign.Office.problemsOf;
import static vantage.app.campaign.Office.refused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.inventory.Prohibition.Kind;

/** A restriction outlasts imports, overrides and the campaign that brought it. */
class RestrictionsTest {
    private static Office office;
    private static Campaigns campaigns;

    private final String name = UUID.randomUUID().toString();

    @BeforeAll
    static void open(@TempDir Path folder) {
        office = new Office(folder);
        campaigns = office.bean(Campaigns.class);
    }

    @AfterAll
    static void close() {
        office.close();
    }

    @Test
    void aRestrictionAddedAfterApprovalVetoesTheOverrideAndHoldsTheObject() throws IOException {
        office.plan(name, "held " + VASE);
        campaigns.override(name, "held vase", SCANNER, "the manager", "It matches the rest of the series.");
        office.approve(name);
        String process = office.processOf(name, "held vase");

        Briefing restricted = office.plan(name, "held " + VASE_NO_LASER);

        assertThat(problemsOf(restricted)).contains("on hold", "has lapsed");
        refused(() -> office.assign(name, "held vase"), "on hold");
        assertThat(office.approve(name).held()).isZero();
        assertThat(office.assign(name, "held vase").setUpId()).isEqualTo(CAMERA);
        assertThat(office.processOf(name, "held vase")).isEqualTo(process);
        assertThat(problemsOf(campaigns.override(name, "held vase", Campaigns.AS_ADVISED, "the manager", "No laser.")))
                .isEmpty();
    }

    @Test
    void aRestrictionThatAnInventoryLeavesOutStaysUntilAConservatorLiftsIt() throws IOException {
        String id = "kept vase";
        office.plan(name, "kept " + VASE_NO_LASER);

        assertThat(problemsOf(office.plan(name, "kept " + VASE))).contains("stays until a conservator lifts it");
        office.plan(name, "kept " + VASE);
        refused(() -> campaigns.override(name, id, SCANNER, "the manager", "Quicker."), "no laser");
        refused(() -> campaigns.lift(name, List.of(id), Kind.NO_TARGETS, "the conservator", "Stable."), "no such");

        campaigns.lift(name, List.of(id), Kind.NO_LASER, "the conservator", "It is stable.");
        campaigns.override(name, id, SCANNER, "the manager", "Quicker.");
        office.approve(name);
        assertThat(office.assign(name, id).setUpId()).isEqualTo(SCANNER);
    }

    @Test
    void aRestrictionInAnotherCampaignHoldsAnApprovedObjectAndPassesToLaterCampaigns() throws IOException {
        String id = "twice vase";
        office.plan(name, "twice " + VASE);
        campaigns.override(name, id, SCANNER, "the manager", "Quicker.");
        office.approve(name);

        office.plan(name + " too", "twice " + VASE_NO_LASER);

        refused(() -> office.assign(name, id), "on hold");
        office.review(name);
        office.approve(name);
        assertThat(office.assign(name, id).setUpId()).isEqualTo(CAMERA);
        assertThat(office.plan(name + " later", "twice " + VASE).changes().stillRestricted())
                .containsExactly(id);
    }

    @Test
    void aTrialPlanBindsNoOtherPlanButNothingIsApprovedWithoutItsRestrictions() throws IOException {
        String id = "tried vase";
        office.plan(name + " trial", "tried " + VASE_NO_LASER);
        office.plan(name, "tried " + VASE);
        campaigns.override(name, id, SCANNER, "the manager", "Quicker.");

        refused(
                () -> office.approve(name),
                name + " trial has restrictions that this plan left out, such as one of " + id);

        refused(() -> office.assign(name, id), "not approved");
        office.review(name);
        office.approve(name);
        assertThat(office.assign(name, id).setUpId()).isEqualTo(CAMERA);
    }
}

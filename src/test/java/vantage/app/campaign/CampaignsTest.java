package vantage.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.campaign.Office.BUST;
import static vantage.app.campaign.Office.CAMERA;
import static vantage.app.campaign.Office.SCANNER;
import static vantage.app.campaign.Office.VASE;
import static vantage.app.campaign.Office.VASE_NO_LASER;
import static vantage.app.campaign.Office.problemsOf;
import static vantage.app.campaign.Office.refused;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Made;
import vantage.app.campaign.approval.OverrideTable;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.objects.Changes;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.pipeline.bench.Results;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.plan.WhatIf;
import vantage.app.plan.output.PlanJson;
import vantage.app.plan.output.Summary;
import vantage.processes.Phase;
import vantage.processes.Standing;
import vantage.processes.Workflow;
import vantage.rules.HousePolicy;

class CampaignsTest {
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
    void importingAgainUpdatesAndSaysWhatChanged() throws IOException {
        assertThat(office.plan(name, VASE, BUST, "cup,Cup,wood,9 cm,,")
                        .changes()
                        .added())
                .containsExactly("bust", "cup", "vase");

        Briefing again = office.plan(name, "jug,Jug,wood,20 cm,,", BUST.replace("35", "36"), VASE);

        assertThat(again.changes()).isEqualTo(new Changes(List.of("jug"), List.of("bust"), List.of("cup"), List.of()));
        assertThat(again.overview().phase()).isEqualTo(Phase.AWAITING_APPROVAL);
        assertThat(office.review(name).plan().objects())
                .extracting(PlannedObject::id)
                .containsExactly("bust", "jug", "vase");
        refused(() -> office.assign(name, "vase"), "is not approved");
    }

    @Test
    void neitherTheOrderOfRowsNorKeepingThemChangesThePlan() throws IOException {
        List<String> rows = new ArrayList<>(PlanningBenchmark.rows(120, 7));
        UnaryOperator<Terms> tight =
                terms -> Office.EQUIPPED.apply(terms).withLimits(LocalDate.of(2030, 1, 7), 3000.0, null);
        Plan first = campaigns
                .plan(name, office.inventory(PlanningBenchmark.HEADINGS, rows), tight, List.of())
                .plan();
        Collections.shuffle(rows, new Random(7));
        Briefing shuffled = campaigns.plan(name, office.inventory(PlanningBenchmark.HEADINGS, rows), tight, List.of());

        assertThat(first.objectsThatAre(State.DEFERRED)).isNotEmpty();
        assertThat(shuffled.changes()).isEqualTo(Changes.NONE);
        assertThat(objectsOf(shuffled.plan()))
                .isEqualTo(objectsOf(first))
                .isEqualTo(objectsOf(office.review(name).plan()));
    }

    @Test
    void approvalStartsOneWaitingProcessForEachPlannedObjectHoweverManyBatchesItTakes() throws IOException {
        String[] rows =
                IntStream.range(0, 260).mapToObj(number -> "n" + number + VASE).toArray(String[]::new);
        rows[0] = "box,Box,,,,";
        office.plan(name, rows);

        Overview approved = office.approve(name);

        assertThat(approved.approved()).isEqualTo(259);
        assertThat(approved.phase()).isEqualTo(Phase.DIGITISING);
        assertThat(standing(office.processOf(name, "n99vase"))).isEqualTo(Standing.AWAITING_SCANS);
        refused(() -> office.assign(name, "box"), "is not approved");
    }

    @Test
    void anImportThatChangesNoChoiceNeedsNoNewApproval() throws IOException {
        office.plan(name, VASE);
        office.approve(name);
        String process = office.processOf(name, "vase");

        assertThat(office.plan(name, VASE.replace("Lekythos", "Oil flask"))
                        .overview()
                        .phase())
                .isEqualTo(Phase.DIGITISING);
        assertThat(office.plan(name, VASE, BUST).toApprove()).isEqualTo(1);
        assertThat(office.processOf(name, "vase")).isEqualTo(process);
    }

    @Test
    void aPlanSaysThatThePolicyIsNotTheOneItWasApprovedUnder() throws IOException {
        office.plan(name, VASE);
        office.approve(name);
        assertThat(office.bean(CampaignTable.class).approvedUnder(campaign())).contains("");
        assertThat(office.plan(name, VASE).plan().remarks()).isEmpty();

        var earlier = new HousePolicy(new TreeMap<>(Map.of("technique.good", 0.8)));
        office.bean(CampaignTable.class).noteApprovedUnder(campaign(), earlier);

        assertThat(new Summary(office.plan(name, VASE).plan()).assumptions().get(0))
                .contains("has changed since the last approval", "technique.good 0.8");
    }

    @Test
    void aFaultyImportLosesNoApproval() throws IOException {
        office.plan(name, VASE, BUST);
        office.approve(name);

        Briefing faulty = office.plan(name, VASE.replace(" cm", ""));
        assertThat(faulty.overview().held()).isEqualTo(1);
        assertThat(faulty.plan().objectsThatAre(State.PLANNED))
                .extracting(PlannedObject::id)
                .containsExactly("bust");

        Overview mended = office.plan(name, VASE, BUST).overview();
        assertThat(mended).isEqualTo(new Overview(name, Phase.DIGITISING, 2, 0, List.of(), null));
    }

    @Test
    void whatIsNoLongerPlannedOrWantedStopsWaiting() throws IOException {
        office.plan(name, VASE, BUST);
        office.approve(name);
        List<String> processes = List.of(office.processOf(name, "vase"), office.processOf(name, "bust"));

        assertThat(office.plan(name, VASE.replace("terracotta", "glass")).toWithdraw())
                .isEqualTo(1);
        office.approve(name);

        assertThat(campaigns.withdraw(name, List.of("bust")).overview().approved())
                .isZero();
        assertThat(processes).extracting(CampaignsTest::standing).containsOnly(Standing.REJECTED);
        refused(() -> office.approve(name), "nothing to approve");
    }

    @Test
    void neitherAVetoNorAHardLimitCanBeOverridden() throws IOException {
        office.plan(name, "vetoed " + VASE_NO_LASER, "bead,Bead,wood,3 x 3 x 3 cm,,");

        refused(
                () -> campaigns.override(name, "vetoed vase", SCANNER, "the manager", "Quicker."),
                "cannot be overridden");
        refused(() -> campaigns.override(name, "bead", "faro-focus3d", "the manager", "Idle."), "cannot be overridden");
        refused(() -> campaigns.override(name, "vetoed vase", CAMERA, "the manager", " "), "reason");
        assertThat(office.review(name).plan().objects())
                .extracting(PlannedObject::override)
                .containsOnlyNulls();
    }

    @Test
    void brokenRulesAreRefusedAndTheOldOnesStayInForceInNewCampaignsToo() throws IOException {
        office.plan(name, VASE);
        String veto = """
                rule "No cameras"
                when
                    $setUp : SetUp( id == "%s" )
                then
                    findings.veto($setUp, "Flash is forbidden.");
                end""".formatted(CAMERA);
        campaigns.review(name, terms -> terms.withRules(Map.of("ours.drl", veto)), List.of());

        refused(
                () -> campaigns.review(
                        name, terms -> terms.withRules(Map.of("ours.drl", veto.replace("id ==", "di =="))), List.of()),
                "ours.drl, line 3");

        assertThat(office.bean(CampaignTable.class)
                        .termsOf(null, LocalDate.EPOCH)
                        .rules())
                .containsValue(veto);
        refused(() -> campaigns.override(name, "vase", CAMERA, "the manager", "Colour."), "Flash is forbidden.");
    }

    @Test
    void onlyThePlanThatWasShownCanBeApproved() throws IOException {
        office.plan(name, VASE);
        office.bean(OverrideTable.class).add(campaign(), "vase", SCANNER, "somebody else", "Unseen.");

        refused(() -> office.approve(name), "has changed since it was last shown");
        office.review(name);
        assertThat(office.approve(name).approved()).isEqualTo(1);
    }

    @Test
    void aSlipInAWhatIfLeavesTheWorkGoingOn() throws IOException {
        office.plan(name, VASE);
        office.approve(name);

        refused(
                () -> campaigns.review(name, UnaryOperator.identity(), List.of(new WhatIf.LosePerson("nobody"))),
                "nobody");
        assertThat(standing(office.processOf(name, "vase"))).isEqualTo(Standing.AWAITING_SCANS);
    }

    @Test
    void nothingGoesOnFromHalfAnImport() throws IOException {
        office.plan(name, VASE);
        office.approve(name);
        office.bean(Router.class).flowOf(campaign()).importInventory();

        refused(() -> office.approve(name), "stopped part way");
        refused(() -> office.assign(name, "vase"), "did not finish");
        assertThat(office.plan(name, VASE).overview().phase()).isEqualTo(Phase.DIGITISING);
    }

    @Test
    void anObjectIsFoundByItsIdUnlessTwoCampaignsWaitForIt() throws IOException {
        var described = new Description(Map.of(Key.ID, name + "vase"));
        Workshop workshop = office.bean(Workshop.class);
        office.plan(name, name + VASE);
        office.plan(name + " too", name + VASE);
        assertThat(workshop.assign(described, null)).isEmpty();

        office.approve(name);
        assertThat(workshop.assign(described, null).map(Assignment::campaign)).contains(name);
        office.approve(name + " too");
        refused(() -> workshop.assign(described, null), "--campaign");
    }

    @Test
    void anObjectGoesFromThePlanToItsParadataAndItsLabourInformsTheNextPlan() throws IOException {
        office.plan(name, "made " + VASE);
        campaigns.override(name, "made vase", SCANNER, "the registrar", "It matches the rest of the series.");
        office.approve(name);
        String process = office.processOf(name, "made vase");
        refused(() -> campaigns.logLabour(name, "made vase", 1), "not finished");

        assertThat(office.assign(name, "made vase").commission().decisions())
                .anyMatch(each -> each.fullReason().matches(".*rest of the series.*the registrar.*"));

        Path out = office.digitise(name, "made vase");

        for (String file : List.of("paradata.ttl", Results.REPORT)) {
            assertThat(out.resolve(file))
                    .content(StandardCharsets.UTF_8)
                    .contains(
                            "Lekythos",
                            "Technique: laser-triangulation",
                            "A manager overrode",
                            "A manager approved",
                            "Rejected: ",
                            "Ruled out: ")
                    .as("what is published names nobody, and says nothing of cost")
                    .doesNotContain("the registrar", "rest of the series", "times as much");
        }
        Overview complete = campaigns.list().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(complete.phase()).isEqualTo(Phase.COMPLETE);
        assertThat(complete.deliveredAt()).isNotNull();
        assertThat(complete.made()).extracting(Made::digitisationId).containsExactly(process);

        office.plan(name, BUST);
        double before = campaigns
                .override(name, "bust", SCANNER, "the registrar", "The same.")
                .plan()
                .totals()
                .hours()
                .likely();
        campaigns.logLabour(name, "made vase", 1.5 * campaigns.logLabour(name, "made vase", 99));
        Plan after = office.review(name).plan();
        assertThat(after.totals().hours().likely() / before).isBetween(1.05, 1.15);
        assertThat(after.objectsThatAre(State.FINISHED))
                .extracting(PlannedObject::id)
                .containsExactly("made vase");
        assertThat(problemsOf(office.plan(name, "made " + VASE_NO_LASER, BUST)))
                .as("what is done cannot lapse")
                .isEmpty();

        double budget = after.totals().cost().likely() + 1;
        Plan poorer = campaigns
                .review(name, terms -> terms.withLimits(terms.start(), budget, null), List.of())
                .plan();
        assertThat(poorer.objectsThatAre(State.DEFERRED))
                .as("the vase has used some of the budget")
                .hasSize(1);
    }

    private Campaign campaign() {
        return office.bean(CampaignTable.class).named(name);
    }

    private static Standing standing(String process) {
        return office.bean(Workflow.class).standing(process);
    }

    private static JsonNode objectsOf(Plan plan) {
        var bytes = new ByteArrayOutputStream();
        PlanJson.write(plan, bytes);
        return JsonMapper.shared().readTree(bytes.toByteArray()).get("objects");
    }
}

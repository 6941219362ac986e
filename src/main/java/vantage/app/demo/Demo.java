package vantage.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.capture.CaptureOrder;
import vantage.app.capture.Capturer;
import vantage.app.capture.Onlooker;
import vantage.app.capture.Rehearsal;
import vantage.app.custody.Handling;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Prohibition;
import vantage.app.inventory.ReadOptions;
import vantage.app.library.Library;
import vantage.app.library.LibraryModel;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.Watcher;
import vantage.app.pipeline.bench.Results;
import vantage.app.plan.Plan;
import vantage.app.production.Crew;
import vantage.app.publication.Register;
import vantage.app.publication.Settings;
import vantage.app.review.Reviews;
import vantage.app.rig.Rigs;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.capture.Limits;
import vantage.rules.handling.Vetoes;
import vantage.sensor.simulate.Form;

/** A small campaign on generated pots, through the same calls as real work. Only the scanner is simulated. */
public final class Demo {
    /** The objects of the collection that can be scanned. The second beaker has the first in the library to learn from. */
    public static final List<Pot> POTS =
            List.of(new Pot("D.1", Form.JUG, 1), new Pot("D.2", Form.BEAKER, 2), new Pot("D.3", Form.BEAKER, 3));

    private static final String CAMPAIGN = "demo";
    private static final String COLLECTION = "collection.csv";
    private static final String INSTITUTION = "institution.yaml";
    private static final String WHO = "The demo";
    private static final String RIG = "Demonstration rig";

    /** Until the demo is served somewhere else. */
    private static final String ADDRESS = "http://localhost:8080";

    private final Path folder;
    private final Campaigns campaigns;
    private final Workshop workshop;
    private final Capturer capturer;
    private final Library library;
    private final Reviews reviews;
    private final Register register;
    private final Crew crew;

    /** The generated pot that stands for an object of the collection. */
    public record Pot(String id, Form form, long seed) {}

    /** A pot that has been captured, and waits for its model. */
    public record Taken(Assignment assignment, Rehearsal rehearsal) {}

    Demo(
            DataFolder data,
            Campaigns campaigns,
            Workshop workshop,
            Capturer capturer,
            Reviews reviews,
            Register register,
            Crew crew) {
        this.reviews = reviews;
        this.register = register;
        this.crew = crew;
        this.folder = data.path();
        this.campaigns = campaigns;
        this.workshop = workshop;
        this.capturer = capturer;
        library = new Library(folder);
    }

    /** Plans and approves the collection, whose files it leaves in the data folder as examples. Takes its own pots out of the library. */
    public Plan begin() throws IOException {
        library.remove(library.catalogue().models().stream()
                .map(LibraryModel::name)
                .filter(name -> POTS.stream().anyMatch(pot -> pot.id().equals(name)))
                .toList());
        register.changeSettings(settingsAt(ADDRESS));
        String institution = Files.readString(unpacked(INSTITUTION));
        Inventory inventory = Inventory.read(unpacked(COLLECTION), ReadOptions.NONE);
        Plan plan = campaigns
                .plan(CAMPAIGN, inventory, terms -> terms.withInstitution(INSTITUTION, institution), List.of())
                .plan();
        campaigns.approve(CAMPAIGN, WHO, Progress.UNHEARD);
        return plan;
    }

    public Taken capture(Pot pot, Workers workers, Onlooker onlooker) throws IOException {
        Assignment assignment = workshop.assign(described(pot), CAMPAIGN).orElseThrow();
        Vetoes vetoes = Handling.vetoesOf(Prohibition.in(assignment.item().care()));
        var order = new CaptureOrder(described(pot), Limits.STANDARD.under(vetoes), false);
        return new Taken(assignment, Rehearsal.of(capturer, pot.form(), pot.seed(), order, workers, onlooker));
    }

    /** Makes the model in {@link #resultsOf}. */
    public Outcome finish(Taken taken, Workers workers, Watcher watcher) throws IOException {
        String id = taken.assignment().item().id();
        Outcome outcome;
        try (OutFolder results = OutFolder.open(resultsOf(id), Results.ALL)) {
            outcome = workshop.digitise(
                    taken.rehearsal().captured().submission(), taken.assignment(), results, workers, watcher);
        }
        capturer.close(taken.rehearsal().captured());
        return outcome;
    }

    /** The demo is its own registrar. Approval publishes the model, and admits it to the library. */
    public void publish(Pot pot, Outcome outcome) {
        reviews.approve(pot.id(), null, WHO);
        crew.advance(outcome.digitisationId());
    }

    /** Whether a run of the demo has got to its end in this folder. */
    public boolean isMade() {
        return POTS.stream().allMatch(pot -> Files.exists(resultsOf(pot.id()).resolve(Results.REPORT)));
    }

    /** Points the records at a service that shows the demo, and gives its visitors a simulated rig to scan the rest with. */
    public static void open(String address, Register register, Rigs rigs) {
        register.changeSettings(settingsAt(address));
        if (rigs.inUse().stream().noneMatch(rig -> rig.name().equals(RIG))) {
            rigs.demonstration(RIG);
        }
    }

    private static Settings settingsAt(String address) {
        return new Settings("Example Museum", "", address, "3d@museum.example.org", "en", false, false);
    }

    public Path resultsOf(String id) {
        return folder.resolve("models").resolve(id);
    }

    private static Description described(Pot pot) {
        return new Description(Map.of(
                Key.ID,
                pot.id(),
                Key.LANGUAGE,
                "en",
                Key.INSTITUTION,
                settingsAt(ADDRESS).institution(),
                Key.BASE_URL,
                "https://museum.example.org/3d/"));
    }

    private Path unpacked(String name) throws IOException {
        Path file = folder.resolve(name);
        Durable.replace(file, Content.ofText(new ClassPathResource(name, Demo.class).getContentAsString(UTF_8)));
        return file;
    }
}

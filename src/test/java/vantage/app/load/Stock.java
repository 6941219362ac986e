package vantage.app.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vantage.app.account.Accounts;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.library.Finder;
import vantage.app.library.Library;
import vantage.app.library.Offer;
import vantage.app.service.RunningService;
import vantage.app.web.Role;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Vessel;

/** Fills the benchmark's data folder through the product's own classes. */
final class Stock {
    static final int PEOPLE = 20;

    private static final String CAMPAIGN = "The whole collection";
    private static final int LIBRARY_MODELS = 30;
    private static final List<String> KINDS = List.of("Jug", "Bowl", "Beaker", "Amphora", "Figure", "Lamp", "Relief");
    private static final List<String> MATERIALS = List.of("Terracotta", "Earthenware", "Limestone", "Plaster", "Wood");
    private static final String INSTITUTION = "owns: [artec-eva, camera-turntable, camera-handheld]\npeople:\n"
            + IntStream.range(0, PEOPLE)
                    .mapToObj(person -> "  - {name: Technician " + person + ", skills: all}\n")
                    .collect(Collectors.joining());

    private Stock() {}

    static String signInOf(int person) {
        return "person" + person;
    }

    static String numberOf(int object) {
        return (1900 + object % 120) + "." + object;
    }

    /** The folder appears only when it is whole, so that no later run takes half of one for all. */
    static void fill(Path target, int objects) throws IOException {
        Path folder = Files.createTempDirectory(
                Files.createDirectories(target.toAbsolutePath().getParent()), "filling");
        try (RunningService service = new RunningService(folder)) {
            System.out.printf(Locale.ROOT, "Planning %,d objects.%n", objects);
            Campaigns campaigns = service.bean(Campaigns.class);
            campaigns.plan(
                    CAMPAIGN,
                    inventory(objects),
                    terms -> terms.withInstitution("institution.yaml", INSTITUTION),
                    List.of());
            System.out.println("Approving them.");
            int approved = campaigns
                    .approve(CAMPAIGN, "The benchmark", Progress.UNHEARD)
                    .approved();
            assertThat(approved).as("approved objects").isEqualTo(objects);
            addPeople(service.bean(Accounts.class));
            addModels(new Library(folder), service.bean(Workers.class));
        }
        Files.move(folder, target);
    }

    private static Inventory inventory(int objects) throws IOException {
        var random = new SplittableRandom(1);
        List<String> lines = new ArrayList<>(List.of("id,title,material,dimensions,restrictions,purpose,location"));
        for (int object = 0; object < objects; object++) {
            lines.add(String.join(
                    ",",
                    numberOf(object),
                    KINDS.get(random.nextInt(KINDS.size())) + " " + object,
                    MATERIALS.get(random.nextInt(MATERIALS.size())),
                    random.nextInt(150, 210) + " x " + random.nextInt(100, 150) + " x " + random.nextInt(90, 130)
                            + " mm",
                    random.nextInt(10) == 0 ? "no laser" : "",
                    "web",
                    "Store " + random.nextInt(1, 26)));
        }
        Path file = Files.write(Files.createTempFile("inventory", ".csv"), lines);
        try {
            return Inventory.read(file, ReadOptions.NONE);
        } finally {
            Files.delete(file);
        }
    }

    /** Each has every role, so that their task lists are the longest there can be. */
    private static void addPeople(Accounts accounts) {
        for (int person = 0; person < PEOPLE; person++) {
            accounts.setPassword(
                    accounts.add(signInOf(person), "Person " + person, Set.of(Role.values())), RunningService.PASSWORD);
        }
    }

    private static void addModels(Library library, Workers workers) throws IOException {
        List<Offer> offers = IntStream.range(0, LIBRARY_MODELS)
                .mapToObj(seed -> new Offer("Pot " + seed, "pot", "a generated pot", () -> Vessel.generate(seed)))
                .toList();
        library.add(offers, Finder.defaults(), false, workers, Progress.UNHEARD);
    }
}

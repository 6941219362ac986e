package vantage.app.campaign.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.storage.DataFolder;

/** It has a service of its own, since the equipment is that of every campaign. */
class EquipmentTest {
    private static RunningService service;
    private static Manager manager;

    @BeforeAll
    static void start(@TempDir Path folder) {
        service = new RunningService(folder);
        manager = new Manager(service);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void formsChangeWhatCampaignsArePlannedWith() {
        String id = manager.create("Equipped", "eq1,Cup,terracotta,12 x 9 x 9 cm,");
        manager.approve(id);
        String name = "<b id=planted>: \"Bench\" #1 & co";
        String before = version();
        save("/entry", "part", "OWNS", "key.device", name, "key.like", "camera-turntable", "key.count", "2")
                .ok();
        save(
                        "/entry",
                        "part",
                        "PEOPLE",
                        "key.name",
                        name,
                        "key.skills",
                        "photogrammetry",
                        "key.days",
                        ",",
                        "key.days",
                        "TUESDAY")
                .ok();
        save("/rates", "key.currency", "gbp", "rate.labour", "30", "rate.dollar", "0,8")
                .ok();
        save("/weights", "WEB.cost", "5").ok();
        assertThat(manager.settled(id).at("/counts/ON_HOLD").asInt()).isEqualTo(1);
        JsonNode line = manager.dossier("eq1").at("/row/line");
        assertThat(line.at("/work/setUp").asString()).isEqualTo(name);
        assertThat(LocalDate.parse(line.at("/booked/firstDay").asString()).getDayOfWeek())
                .isEqualTo(DayOfWeek.TUESDAY);
        assertThat(manager.get(id, "/plan").at("/summary/currency").asString()).isEqualTo("GBP");
        for (String path : List.of(
                "",
                "/catalogue",
                "/entry?part=OWNS&place=0",
                "/entry?part=PEOPLE&place=0",
                "/entry?part=PEOPLE",
                "/entry?part=COULD_RENT&device=artec-eva")) {
            assertThat(manager.http().get("/equipment" + path).ok().html().select("#planted"))
                    .isEmpty();
        }

        assertThat(save("/entry", "part", "OWNS", "key.device", "artec-eva", "key.largest", "2")
                        .problem())
                .startsWith("Largest needs a number and its unit");
        assertThat(save("/entry", "part", "PEOPLE", "key.name", "Idle", "key.skills", "all", "key.days", ",")
                        .problem())
                .contains("must name a day");
        assertThat(save("/rates", "key.rules", "rule \"x\" when then end").problem())
                .contains("not known");
        assertThat(manager.http()
                        .post("/equipment/removal", "part", "OWNS", "place", "0", "version", before)
                        .problem())
                .contains("Somebody has changed");

        JsonNode outfit = manager.http().get("/api/equipment").json();
        assertThat(manager.http()
                        .json("PUT", "/api/equipment", outfit)
                        .ok()
                        .json()
                        .path("resources"))
                .isEqualTo(outfit.path("resources"));
    }

    @Test
    void severalDevicesAreTickedAtOnce() {
        JsonNode before = manager.http().get("/api/equipment").json().path("resources");

        assertThat(save("/owned").problem()).contains("No device is ticked");
        save("/owned", "device", "artec-eva", "device", "einscan-sp").ok();

        assertThat(manager.http()
                        .get("/equipment/catalogue")
                        .html()
                        .select("input[name=device][checked]")
                        .eachAttr("value"))
                .containsExactlyInAnyOrder("artec-eva", "einscan-sp");
        manager.http()
                .json("PUT", "/api/equipment", Map.of("version", version(), "resources", before))
                .ok();
    }

    @Test
    void aPlanIsKeptOverARestartAndOneOfTheCommandLineIsTakenUp(@TempDir Path folder) throws IOException {
        String id = manager.create("Kept", "ke1,Cup,terracotta,12 cm,");
        JsonNode kept = manager.get(id, "/plan");
        Path list = Files.write(folder.resolve("list.csv"), Manager.csv(Manager.HEADINGS, "ke2,Bust,marble,40 cm,"));
        service.restart(() -> {
            try (DataFolder data = DataFolder.open(service.folder(), DataFolder.Use.WORK);
                    var beans = new AnnotationConfigApplicationContext()) {
                beans.getBeanFactory().registerSingleton("dataFolder", data);
                beans.register(Campaigning.class);
                beans.refresh();
                beans.getBean(Campaigns.class)
                        .plan(
                                "Typed",
                                Inventory.read(list, ReadOptions.NONE),
                                terms -> terms.withInstitution("own.yaml", "owns: [artec-eva]"),
                                List.of());
            }
        });
        assertThat(manager.settled("Typed").path("ownEquipment").asString()).isEqualTo("own.yaml");
        assertThat(manager.dossier("ke2").at("/row/line/work/setUpId").asString())
                .isEqualTo("artec-eva");
        manager.settled(id);
        assertThat(manager.get(id, "/plan").path("madeAt")).isEqualTo(kept.path("madeAt"));
        assertThat(manager.get(id, "/plan").path("summary")).isEqualTo(kept.path("summary"));
        assertThat(manager.post("Typed", "shared-equipment", Map.of())
                        .path("ownEquipment")
                        .isNull())
                .isTrue();
    }

    private static String version() {
        return manager.http().get("/api/equipment").ok().json().path("version").asString();
    }

    private static Reply save(String form, String... fields) {
        return manager.http().post("/equipment" + form + "?version=" + version(), fields);
    }
}

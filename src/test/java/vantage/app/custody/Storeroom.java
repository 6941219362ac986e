package vantage.app.custody;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.engine.work.Progress;

/** Puts objects into the shared service, as a manager's spreadsheet would. */
public final class Storeroom {
    /** It must stay text wherever it is shown. */
    public static final String MARKUP = "<b id=markup>bold</b> &amp; '\"><script id=markup></script>";

    private Storeroom() {}

    /** A row of the spreadsheet. */
    public static String pot(String number, String title, String restrictions) {
        return Stream.of(number, title, "terracotta", "30 x 12 x 12 cm", restrictions, "web", "Store 4")
                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(","));
    }

    public static void plan(String campaign, String... rows) throws IOException {
        planSheet(campaign, "id,title,material,dimensions,restrictions,purpose,location\n" + String.join("\n", rows));
    }

    static void planSheet(String campaign, String csv) throws IOException {
        Path file = Files.createTempFile("inventory", ".csv");
        Files.writeString(file, csv);
        Inventory inventory = Inventory.read(file, ReadOptions.NONE);
        Files.delete(file);
        RunningService.shared()
                .bean(Campaigns.class)
                .plan(
                        campaign,
                        inventory,
                        terms -> terms.withInstitution("institution.yaml", "owns: [nextengine-hd, camera-handheld]"),
                        List.of());
    }

    public static void approve(String campaign) {
        RunningService.shared().bean(Campaigns.class).approve(campaign, "A manager", Progress.UNHEARD);
    }

    /** The page, once it is seen to hold {@link #MARKUP} as text and nowhere as elements. */
    public static Document withMarkupAsText(Reply page) {
        Document html = page.ok().html();
        assertThat(html.select("#markup")).isEmpty();
        assertThat(html.text()).contains(MARKUP);
        return html;
    }
}

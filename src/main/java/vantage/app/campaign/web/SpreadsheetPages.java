package vantage.app.campaign.web;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import vantage.app.campaign.Reading;
import vantage.app.campaign.live.Draft;
import vantage.app.campaign.live.Drafts;
import vantage.app.inventory.Column;
import vantage.app.inventory.Meaning;
import vantage.app.inventory.table.CodePage;
import vantage.app.web.Allowed;
import vantage.app.web.Role;
import vantage.app.web.Upload;

/** Takes a spreadsheet, shows how it was read, and imports it once the manager is content. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/campaigns/spreadsheets")
final class SpreadsheetPages {
    private final Desk desk;
    private final Drafts drafts;

    SpreadsheetPages(Desk desk, Drafts drafts) {
        this.desk = desk;
        this.drafts = drafts;
    }

    @PostMapping
    String uploadSpreadsheet(Upload upload, @RequestParam(defaultValue = "") String campaign) throws IOException {
        return onTo(drafts.receive(upload.path(), upload.name(), campaign.isEmpty() ? null : desk.campaign(campaign)));
    }

    @GetMapping("/{id}")
    String check(@PathVariable String id, Model model) {
        model.addAttribute("draft", SpreadsheetApi.held(drafts, id));
        return "campaign/spreadsheet";
    }

    /** Only what was changed becomes a choice. The headings of another sheet are read afresh. */
    @PostMapping("/{id}/reading")
    String rereadSpreadsheet(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String units,
            @RequestParam(defaultValue = "") String sheet,
            @RequestParam(required = false) @Nullable CodePage letters,
            @RequestParam List<Meaning> meaning,
            @RequestParam Map<String, String> form) {
        Draft draft = SpreadsheetApi.held(drafts, id);
        List<Column> columns = draft.outline().columns();
        Map<String, Reading.Holding> chosen = new HashMap<>();
        if (sheet.equals(Objects.toString(draft.outline().sheet(), "")) && meaning.size() == columns.size()) {
            chosen.putAll(draft.reading().columns());
            for (int place = 0; place < columns.size(); place++) {
                Column column = columns.get(place);
                Meaning now = meaning.get(place);
                String unit = form.getOrDefault("unit." + column.letter(), "");
                if (now != column.meaning() || !unit.equals(draft.reading().unitOf(column))) {
                    chosen.put(
                            column.heading(),
                            new Reading.Holding(now, now.usualUnits().contains(unit) ? unit : null));
                }
            }
        }
        return onTo(drafts.reread(id, new Reading(chosen, units, sheet, letters)));
    }

    @PostMapping("/{id}/import")
    String importSpreadsheet(@PathVariable String id, @RequestParam(defaultValue = "") String name) {
        return desk.onTo(CampaignTab.PLAN, drafts.confirm(id, name));
    }

    @PostMapping("/{id}/discard")
    String discardSpreadsheet(@PathVariable String id) {
        drafts.discard(id);
        return "redirect:/campaigns";
    }

    private static String onTo(Draft draft) {
        return "redirect:/campaigns/spreadsheets/" + draft.id();
    }
}

package vantage.app.campaign.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.campaign.Reading;
import vantage.app.campaign.live.Draft;
import vantage.app.campaign.live.Drafts;
import vantage.app.web.Allowed;
import vantage.app.web.NotFoundException;
import vantage.app.web.Role;
import vantage.app.web.Upload;

/** Spreadsheets on their way into a campaign. */
@RestController
@Allowed(Role.MANAGER)
@RequestMapping("/api/spreadsheets")
@Tag(name = "Campaigns")
final class SpreadsheetApi {
    private final Desk desk;
    private final Drafts drafts;

    SpreadsheetApi(Desk desk, Drafts drafts) {
        this.desk = desk;
        this.drafts = drafts;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Upload a CSV file or workbook, for this campaign or a new one, and see how it is read")
    Draft uploadSpreadsheet(Upload upload, @RequestParam(defaultValue = "") String campaign) throws IOException {
        return drafts.receive(upload.path(), upload.name(), campaign.isEmpty() ? null : desk.campaign(campaign));
    }

    @GetMapping("/{id}")
    @Operation(summary = "See how a spreadsheet is read")
    Draft show(@PathVariable String id) {
        return held(drafts, id);
    }

    @PutMapping("/{id}/reading")
    @Operation(summary = "Say what its columns mean, which sheet to read and the unit of bare sizes")
    Draft rereadSpreadsheet(@PathVariable String id, @RequestBody Reading reading) {
        return drafts.reread(held(drafts, id).id(), reading);
    }

    @PostMapping("/{id}/import")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Import it and plan, in the background. A new campaign needs a name")
    CampaignView importSpreadsheet(@PathVariable String id, @RequestParam(defaultValue = "") String name) {
        return CampaignView.of(
                desk.situation(drafts.confirm(held(drafts, id).id(), name).id()));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Discard it")
    void discardSpreadsheet(@PathVariable String id) {
        drafts.discard(id);
    }

    static Draft held(Drafts drafts, String id) {
        return drafts.find(id).orElseThrow(() -> new NotFoundException(Drafts.GONE));
    }
}

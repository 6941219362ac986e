package vantage.app.harvest.export;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.publication.Publications;
import vantage.app.web.Allowed;
import vantage.app.web.Attachment;
import vantage.app.web.NotFoundException;
import vantage.app.web.Role;

/** The page from which a registrar delivers, and the downloads that it links to. */
@Controller
@Allowed(Role.REGISTRAR)
@Tag(name = "Export")
final class ExportRoutes {
    private final Exports exports;
    private final Publications publications;

    ExportRoutes(Exports exports, Publications publications) {
        this.exports = exports;
        this.publications = publications;
    }

    @GetMapping("/publishing/export")
    ModelAndView show(@RequestParam(defaultValue = "") String campaign) {
        Map<Parcel, Integer> counts = new EnumMap<>(Parcel.class);
        for (Parcel parcel : Parcel.values()) {
            counts.put(parcel, exports.count(parcel, campaign));
        }
        Map<String, Object> model = new HashMap<>(Map.of("counts", counts, "campaign", campaign));
        model.put("campaigns", exports.campaigns());
        model.put("gone", publications.gone(campaign));
        model.put("settings", publications.settings());
        return new ModelAndView("harvest/export", model);
    }

    @GetMapping("/api/exports/{name}")
    @Operation(summary = "Download europeana.zip, archive.zip or objects.csv, for one campaign or for all")
    @ResponseBody
    void download(
            @PathVariable String name, @RequestParam(defaultValue = "") String campaign, HttpServletResponse response)
            throws IOException {
        Parcel parcel = Parcel.named(name)
                .orElseThrow(() -> new NotFoundException("Ask for europeana.zip, archive.zip or objects.csv."));
        if (exports.count(parcel, campaign) == 0) {
            throw new NotFoundException(name + " would hold no object yet.");
        }
        response.setContentType(parcel.mediaType());
        new Attachment(name).mark(response);
        exports.write(parcel, campaign, response.getOutputStream());
    }
}

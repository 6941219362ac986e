package vantage.app.campaign.web;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.Board;
import vantage.app.campaign.live.Dossier;
import vantage.app.campaign.live.Dossiers;
import vantage.app.campaign.objects.Corrections;
import vantage.app.inventory.Detail;
import vantage.app.inventory.table.Cell;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;

/** The plan for one object, and the form in which a manager corrects it. */
@Controller
@RequestMapping("/objects/{key}/plan")
final class ObjectPlanPages {
    private static final String SHOWN = "shown.";

    private final Desk desk;
    private final Board board;
    private final Dossiers dossiers;
    private final Corrections corrections;
    private final Directory directory;

    ObjectPlanPages(Desk desk, Board board, Dossiers dossiers, Corrections corrections, Directory directory) {
        this.desk = desk;
        this.board = board;
        this.dossiers = dossiers;
        this.corrections = corrections;
        this.directory = directory;
    }

    @Allowed
    @GetMapping
    String show(@PathVariable ObjectKey key, @RequestParam(defaultValue = "") String campaign, Model model) {
        Optional<String> title = directory.find(key.number()).map(Entry::title);
        if (dossiers.campaignsOf(key.number()).isEmpty()) {
            model.addAttribute("number", key.number())
                    .addAttribute("title", title.orElseThrow(() -> Desk.noObject(key)));
            return "campaign/unplanned";
        }
        Dossier dossier = desk.dossier(key, campaign);
        model.addAttribute("dossier", dossier)
                .addAttribute("title", title.orElse(dossier.item().label().name()))
                .addAttribute("activity", board.activity(dossier.campaign()));
        return "campaign/object";
    }

    @Allowed(Role.MANAGER)
    @GetMapping("/details")
    String details(@PathVariable ObjectKey key, @RequestParam String campaign, Model model) {
        model.addAttribute("dossier", desk.dossier(key, campaign));
        return "campaign/details";
    }

    /** A field that still says what it was shown with is left alone, so that it cannot undo a colleague's change. */
    @Allowed(Role.MANAGER)
    @PostMapping("/details")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void correctObject(
            @PathVariable ObjectKey key,
            @RequestParam String campaign,
            @RequestParam Map<String, String> form,
            Caller caller,
            Notices notices) {
        Map<Detail, String> typed = new EnumMap<>(Detail.class);
        for (Detail detail : Detail.values()) {
            String text = form.get(detail.name());
            String shown = form.get(SHOWN + detail.name());
            if (text != null && (shown == null || !Cell.of(shown).equals(Cell.of(text)))) {
                typed.put(detail, text);
            }
        }
        if (!typed.isEmpty()) {
            Campaign known = desk.campaign(campaign);
            corrections.correct(known, List.of(key.number()), typed, caller.name());
            notices.done("campaign.details.saved", key.number());
            desk.pause(known);
        }
    }
}

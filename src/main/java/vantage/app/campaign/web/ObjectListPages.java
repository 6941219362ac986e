package vantage.app.campaign.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.Board;
import vantage.app.campaign.live.Bulk;
import vantage.app.campaign.live.Situation;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Paging;
import vantage.app.web.Role;

/** A campaign's objects, and what can be done to those that are selected. After a change the page is simply reloaded. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/campaigns/{id}/objects")
final class ObjectListPages {
    private final Desk desk;
    private final Board board;
    private final Bulk bulk;

    /**
     * The objects that a form means.
     *
     * @param all how many the list had, if all of them are meant and not just those that are ticked
     */
    record Ticked(@Nullable List<String> object, @Nullable Integer all) {}

    ObjectListPages(Desk desk, Board board, Bulk bulk) {
        this.desk = desk;
        this.board = board;
        this.bulk = bulk;
    }

    @GetMapping
    String list(@PathVariable String id, Sieve sieve, Paging paging, Model model) {
        Situation situation = desk.situation(id);
        model.addAttribute("situation", situation)
                .addAttribute("rows", paging.cut(sieve.of(situation, paging)))
                .addAttribute("institution", board.institutionOf(situation.campaign()));
        return "campaign/objects";
    }

    @PostMapping("/correction")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void correctObjects(
            @PathVariable String id,
            Ticked ticked,
            Sieve sieve,
            Paging paging,
            @RequestParam Detail detail,
            @RequestParam String typed,
            Caller caller,
            Notices notices) {
        act(
                id,
                ticked,
                sieve,
                paging,
                notices,
                (campaign, ids) -> bulk.correct(campaign, ids, Map.of(detail, typed), caller.name()));
    }

    @PostMapping("/override")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void overrideAdvice(
            @PathVariable String id,
            Ticked ticked,
            Sieve sieve,
            Paging paging,
            @RequestParam String choice,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        act(
                id,
                ticked,
                sieve,
                paging,
                notices,
                (campaign, ids) -> bulk.override(campaign, ids, choice, caller.name(), why));
    }

    @PostMapping("/restriction")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void addRestriction(
            @PathVariable String id,
            Ticked ticked,
            Sieve sieve,
            Paging paging,
            @RequestParam Prohibition.Kind kind,
            @RequestParam String why,
            Caller caller,
            Notices notices) {
        act(
                id,
                ticked,
                sieve,
                paging,
                notices,
                (campaign, ids) -> bulk.restrict(campaign, ids, Prohibition.of(kind), caller.name(), why));
    }

    @PostMapping("/withdrawal")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdrawApproval(@PathVariable String id, Ticked ticked, Sieve sieve, Paging paging, Notices notices) {
        act(id, ticked, sieve, paging, notices, bulk::withdraw);
    }

    private void act(
            String id,
            Ticked ticked,
            Sieve sieve,
            Paging paging,
            Notices notices,
            BiConsumer<Campaign, List<String>> action) {
        Campaign campaign = desk.campaign(id);
        List<String> ids = Objects.requireNonNullElse(ticked.object(), List.of());
        if (ticked.all() != null) {
            ids = sieve.of(board.of(campaign), paging).stream()
                    .map(row -> row.line().id())
                    .toList();
            if (ids.size() != ticked.all()) {
                throw new BadInputException(
                        "The list has changed since you opened it. Reload the page, and look again.");
            }
        }
        action.accept(campaign, ids);
        notices.done("campaign.bulk.done", ids.size());
        desk.pause(campaign);
    }
}

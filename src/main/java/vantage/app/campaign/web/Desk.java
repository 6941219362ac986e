package vantage.app.campaign.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.live.Board;
import vantage.app.campaign.live.Dossier;
import vantage.app.campaign.live.Dossiers;
import vantage.app.campaign.live.Planning;
import vantage.app.campaign.live.Situation;
import vantage.app.web.Attachment;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

/** What the handlers of campaigns have in common. */
@Component
public final class Desk {
    /** A small campaign is planned within this, and its page then opens on the result. */
    private static final Duration MOMENT = Duration.ofMillis(1200);

    private final Board board;
    private final Planning planning;
    private final Dossiers dossiers;

    Desk(Board board, Planning planning, Dossiers dossiers) {
        this.dossiers = dossiers;
        this.board = board;
        this.planning = planning;
    }

    /** By its id or its name. Throws {@link NotFoundException} if there is none. */
    public Campaign campaign(String id) {
        return board.find(id).orElseThrow(() -> new NotFoundException("There is no such campaign."));
    }

    public Situation situation(String id) {
        return board.of(campaign(id));
    }

    Paged<Situation> list(Paging paging) {
        return paging.cut(board.campaigns().stream()
                        .filter(each -> paging.finds(each.name()))
                        .toList())
                .map(board::of);
    }

    /** With no campaign given, it is that of the campaign to which the object's scans would go. */
    Dossier dossier(ObjectKey key, String campaign) {
        Optional<Campaign> chosen = campaign.isEmpty()
                ? dossiers.campaignsOf(key.number()).stream().findFirst()
                : Optional.of(campaign(campaign));
        return chosen.flatMap(each -> dossiers.of(each, key.number())).orElseThrow(() -> noObject(key));
    }

    static NotFoundException noPlan() {
        return new NotFoundException("The campaign has no plan yet.");
    }

    static NotFoundException noObject(ObjectKey key) {
        return new NotFoundException("There is no plan for an object with the number " + key.number() + ".");
    }

    /** Gives the background a moment, and then sends the reader to this page of the campaign. */
    String onTo(CampaignTab tab, Campaign campaign) {
        pause(campaign);
        return "redirect:" + tab.pathOf(campaign);
    }

    void pause(Campaign campaign) {
        planning.await(campaign, MOMENT);
    }

    ResponseEntity<Resource> workbook(String id) {
        Campaign campaign = campaign(id);
        Path file = board.workbookOf(campaign).orElseThrow(Desk::noPlan);
        String name = campaign.name().replaceAll("[\\p{Cc}\\\\/:*?\"<>|]", "_") + " plan.xlsx";
        try {
            // Read whole, since a new plan may take the file's place between its length and its bytes.
            return new Attachment(name)
                    .of(MediaType.valueOf("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))
                    .body(new ByteArrayResource(Files.readAllBytes(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Paged<Situation.Finding> findings(Situation situation, Paging paging) {
        return paging.cut(situation.findings().stream()
                .filter(each -> paging.finds(each.message(), each.column(), each.objectId()))
                .toList());
    }
}

package vantage.app.campaign.web;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.live.Roster;
import vantage.app.campaign.live.Selection;
import vantage.app.campaign.live.Situation;
import vantage.app.campaign.live.Status;
import vantage.app.web.Paging;

/** The parameters that narrow and order a list of objects. The words to look for come with the paging. */
public record Sieve(
        @Nullable Status status,
        @Nullable String setUp,
        @Nullable String cause,
        Selection.@Nullable Order order) {

    List<Roster.Row> of(Situation situation, Paging paging) {
        return new Selection(
                        paging.q(),
                        status,
                        Objects.toString(setUp, ""),
                        Objects.toString(cause, ""),
                        Objects.requireNonNullElse(order, Selection.Order.NUMBER))
                .of(situation.roster());
    }
}

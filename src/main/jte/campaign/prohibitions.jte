@import java.util.Set
@import vantage.app.inventory.Prohibition
@import vantage.app.web.Page
@param Page page
@param Set<Prohibition> all
@for(Prohibition each : all)
  <span class="badge bad">${each.kind() == Prohibition.Kind.UNREAD ? page.t("campaign.unread") : page.name("limit", each.kind())}</span> <bdi>${each.words()}</bdi>
@endfor

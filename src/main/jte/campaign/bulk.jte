@import java.util.List
@import vantage.app.campaign.rounds.Campaigns
@import vantage.app.campaign.live.Roster
@import vantage.app.campaign.live.Situation
@import vantage.app.catalogue.Institution
@import vantage.app.inventory.Detail
@import vantage.app.inventory.Prohibition
@import vantage.app.web.Page
@import vantage.app.plan.ManualChoice
@import vantage.app.web.Paged
@param Page page
@param Situation situation
@param Paged<Roster.Row> rows
@param Institution institution
<%-- The script shows the bar while objects are ticked, and adds them to whichever form is sent. --%>
<div class="card row selection" data-selection="${page.t("campaign.bulk.selected", "{0}")}" role="region" aria-label="${page.t("campaign.bulk")}" hidden>
  <strong role="status"></strong>
  @if(rows.total() > rows.items().size())
    <label class="choice"><input type="checkbox" name="all" value="${rows.total()}"> ${page.t("campaign.bulk.all", rows.total())}</label>
  @endif
  <div class="row">
    @for(String action : List.of("correction", "override", "restriction", "aside", "withdrawal"))
      <button data-opens="${action}">${page.t("campaign.bulk." + action)}</button>
    @endfor
  </div>
</div>
@template.campaign.action(page = page, campaign = situation.campaign(), name = "correction", fields = @`
  <label class="field"><span>${page.t("campaign.bulk.detail")}</span>
    <select name="detail" data-hints="#bulk-hint">
      @for(Detail detail : Detail.values())
        <option value="${detail}" selected="${detail == Detail.PRIORITY}" data-hint="${page.name("campaign.detail.hint", detail)}">${page.name("campaign.detail", detail)}</option>
      @endfor
    </select>
  </label>
  <label class="field"><span>${page.t("campaign.bulk.typed")}</span><input name="typed" required><small id="bulk-hint">${page.t("campaign.detail.hint.PRIORITY")}</small></label>
`)
@template.campaign.action(page = page, campaign = situation.campaign(), name = "override", fields = @`
  <label class="field"><span>${page.t("campaign.setUp")}</span>
    <select name="choice">
      @for(var device : institution.owned())
        <option value="${device.id()}">${device.device().name()}</option>
      @endfor
      @for(var setUp : situation.roster().setUps().entrySet())
        @if(!institution.owns(setUp.getKey()))<option value="${setUp.getKey()}">${setUp.getValue()}</option>@endif
      @endfor
      <option value="${Campaigns.AS_ADVISED}">${page.t("campaign.asAdvised")}</option>
    </select>
  </label>
  <label class="field"><span>${page.t("campaign.why")}</span><input name="why" required></label>
`)
@template.campaign.action(page = page, campaign = situation.campaign(), name = "restriction", fields = @`
  <label class="field"><span>${page.t("campaign.restriction")}</span>
    <select name="kind">
      @for(Prohibition.Kind kind : Prohibition.Kind.values())
        @if(kind != Prohibition.Kind.UNREAD)<option value="${kind}">${page.name("limit", kind)}</option>@endif
      @endfor
    </select>
  </label>
  <label class="field"><span>${page.t("campaign.why")}</span><input name="why" required></label>
`)
@template.campaign.action(page = page, campaign = situation.campaign(), name = "aside", route = "override", fields = @`
  <input type="hidden" name="choice" value="${ManualChoice.ASIDE}">
  <label class="field"><span>${page.t("campaign.why")}</span><input name="why" required></label>
`)
@template.campaign.action(page = page, campaign = situation.campaign(), name = "withdrawal")

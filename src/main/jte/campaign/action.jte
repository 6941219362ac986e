@import gg.jte.Content
@import java.util.List
@import vantage.app.campaign.Campaign
@import vantage.app.web.Page
@param Page page
@param Campaign campaign
@param String name
@param String route = null
@param Content fields = null
<%-- One bulk action. It carries the list's filters, for when all that they find is meant. --%>
<dialog id="${name}" aria-labelledby="${name}-title">
  <form class="stack" method="post" action="/campaigns/${campaign.id()}/objects/${route == null ? name : route}" data-for-selection>
    <h2 id="${name}-title">${page.t("campaign.bulk." + name)}</h2>
    <p><strong data-count></strong> <span class="quiet">${page.t("campaign.bulk." + name + ".text")}</span></p>
    @for(String filter : List.of("q", "status", "setUp", "cause"))
      <input type="hidden" name="${filter}" value="${page.parameter(filter)}">
    @endfor
    ${fields}
    <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button><button class="primary">${page.t("campaign.bulk." + name)}</button></div>
  </form>
</dialog>

@import gg.jte.Content
@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Resources.Part
@import vantage.app.web.Page
@param Page page
@param Outfitter.Outfit outfit
@param Part part
@param Integer place
@param String title
@param Content content
<%-- The form for one device or person. With no place in its list, it is a new one. --%>
@template.ui.page(page = page, title = title, assets = "/css/campaign.css", content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/equipment">${page.t("equipment.title")}</a></p>
      <h1 dir="auto">${title}</h1>
    </div>
  </header>
  <form class="card stack" method="post" action="/equipment/entry">
    <input type="hidden" name="version" value="${outfit.version()}">
    <input type="hidden" name="part" value="${part}">
    @if(place != null)<input type="hidden" name="place" value="${place}">@endif
    ${content}
    <div class="row">
      <button class="primary">${page.t("ui.save")}</button>
      <a class="button" href="/equipment">${page.t("ui.cancel")}</a>
      @if(place != null)
        <span class="grow"></span>
        <button class="danger" formaction="/equipment/removal" formnovalidate data-confirm="${page.t("equipment.remove.sure", title)}">${page.t("equipment.remove")}</button>
      @endif
    </div>
  </form>
`)

@import vantage.app.library.web.Outcome
@import vantage.app.production.Entry
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param boolean searchable
@param Outcome outcome = null
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.SIMILAR, assets = "/css/library.css", content = @`
  @template.erasure.notice(page, object)
  @if(searchable)
    <div class="subject">
      @if(object.status().hasModel())
        <img src="${ObjectKey.ofNumber(object.number()).path()}/files/thumbnail.jpg" alt="" width="320" height="320">
      @endif
      <div><h2>${page.t("similar.title")}</h2><p class="lead">${page.t("similar.lead")}</p></div>
    </div>
    <div aria-live="polite">@template.library.outcome(page = page, outcome = outcome, begin = Tab.SIMILAR.pathOf(object.number()))</div>
  @else
    @template.ui.empty(title = page.t("similar.noModel"), text = page.t("similar.noModel.text"))
    @template.library.upload(page)
  @endif
`)

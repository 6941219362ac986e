@import vantage.app.custody.LookUp
@import vantage.app.production.Entry
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param LookUp.Found found
@template.ui.page(page = page, title = page.t("ui.find"), assets = "/css/custody.css /js/find.js", content = @`
  <header class="page-head">
    <div><h1>${page.t("ui.find")}</h1><p class="lead">${page.t("find.lead")}</p></div>
    <div class="row"><a class="button" href="/custody">${page.t("out.title")}</a><a class="button" href="/labels">${page.t("labels.title")}</a></div>
  </header>
  <form class="card stack finder" action="/find" id="finder">
    <div class="toolbar">
      <label class="field grow"><span>${page.t("find.label")}</span>
        <input name="q" value="${found.sought()}" required autofocus autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
      </label>
      <button class="primary large">${page.t("find.button")}</button>
      <button type="button" class="large" id="camera" aria-pressed="false" data-refused="${page.t("find.camera.refused")}" hidden>${page.t("find.camera")}</button>
    </div>
    <video muted playsinline aria-label="${page.t("find.camera.view")}" hidden></video>
    <p class="quiet">${page.t("find.hint")}</p>
  </form>
  @if(!found.candidates().isEmpty())
    <h2>${page.t("find.maybe", found.sought())}</h2>
    <ul class="tiles candidates">
      @for(Entry each : found.candidates())
        <li><a class="card" href="${Tab.HANDLING.pathOf(each.number())}"><strong>${each.number()}</strong><span>${page.title(each.title())}</span></a></li>
      @endfor
    </ul>
  @elseif(!found.sought().isBlank())
    @template.ui.empty(title = page.t("find.nothing", found.sought()), text = page.t("find.nothing.text"))
  @endif
`)

@import vantage.app.library.web.Outcome
@import vantage.app.library.web.Tile
@import vantage.app.web.Page
@param Page page
@param Tile tile
@param Outcome outcome = null
@template.ui.page(page = page, title = page.t("similar.to", tile.name()), assets = "/css/library.css", content = @`
  <header class="subject">
    <img src="${tile.picture()}" alt="" width="320" height="320">
    <div>
      <p class="eyebrow"><a href="/library">${page.t("section.LIBRARY")}</a>@if(!tile.type().isEmpty()) · ${tile.type()}@endif</p>
      <h1>${page.t("similar.to", tile.name())}</h1>
      <p class="lead">${page.t("similar.lead")}</p>
    </div>
  </header>
  <div aria-live="polite">@template.library.outcome(page = page, outcome = outcome, begin = "/library/similar?name=" + page.encoded(tile.name()))</div>
`)

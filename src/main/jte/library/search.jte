@import vantage.app.library.web.Outcome
@import vantage.app.web.Page
@param Page page
@param Outcome outcome
@template.ui.page(page = page, title = page.t("similar.to", outcome.subject()), assets = "/css/library.css", content = @`
  <header>
    <p class="eyebrow"><a href="/library">${page.t("section.LIBRARY")}</a></p>
    <h1>${page.t("similar.to", outcome.subject())}</h1>
    <p class="lead">${page.t("similar.lead")}</p>
  </header>
  <div aria-live="polite">@template.library.outcome(page = page, outcome = outcome)</div>
  @template.library.upload(page)
`)

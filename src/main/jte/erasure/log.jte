@import vantage.app.erasure.Erasure
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<Erasure> erasures
@template.ui.page(page = page, title = page.t("erasures.title"), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/accounts">${page.t("section.ACCOUNTS")}</a></p>
      <h1>${page.t("erasures.title")}</h1>
      <p class="lead">${page.t("erasures.lead")}</p>
    </div>
  </header>
  @template.ui.search(page = page, label = page.t("erasures.search"))
  @if(erasures.items().isEmpty())
    @template.ui.empty(title = page.t("erasures.none"), text = page.t("erasures.none.text"))
  @endif
  @for(Erasure erasure : erasures.items())
    @template.erasure.entry(page, erasure)
  @endfor
  @template.ui.pager(page, erasures)
`)

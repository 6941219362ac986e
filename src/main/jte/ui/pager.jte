@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<?> paged
@if(paged.pages() > 1 || paged.page() > 1)
  <nav class="pager" aria-label="${page.t("ui.pages")}">
    <span class="quiet">${page.t("ui.pageOf", paged.page(), paged.pages(), paged.total())}</span>
    @if(paged.page() > 1)
      <a class="button" rel="prev" href="${page.with("page", Math.min(paged.page() - 1, paged.pages()))}">${page.t("ui.previous")}</a>
    @endif
    @if(paged.page() < paged.pages())
      <a class="button" rel="next" href="${page.with("page", paged.page() + 1)}">${page.t("ui.next")}</a>
    @endif
  </nav>
@endif

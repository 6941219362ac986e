@import gg.jte.Content
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Paging
@param Page page
@param Paged<?> list
@param Content more = null
<%-- What can be done with the ticked rows of either list. It needs review-list.js. --%>
@template.review.fix(page)
<dialog id="access" aria-labelledby="access-title">
  <form class="stack" method="post" action="/publishing/access" data-for-selected>
    <h2 id="access-title">${page.t("publishing.access.title")}</h2>
    <p class="quiet">${page.t("publishing.access.hint")}</p>
    @template.review.access(page = page)
    <div class="row">
      <button class="primary">${page.t("reviews.fix.do")}</button>
      <button type="button" data-closes>${page.t("ui.cancel")}</button>
    </div>
  </form>
</dialog>
<div class="card row verdict no-print" data-selection>
  <p class="grow quiet">
    <span role="status" data-none="${page.t("reviews.selected.none")}" data-some="${page.t("reviews.selected", "{0}")}">${page.t("reviews.selected.none")}</span>
    @if(list.pages() > 1 && list.size() < Paging.LARGEST_SIZE)
      <a href="${page.with("size", Paging.LARGEST_SIZE)}">${page.t("reviews.longer", Math.min(list.total(), Paging.LARGEST_SIZE))}</a>
    @endif
  </p>
  <button type="button" data-opens="fix">${page.t("reviews.fix")}</button>
  <button type="button" data-opens="access">${page.t("publishing.access")}</button>
  ${more}
</div>

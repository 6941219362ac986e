@import vantage.app.production.Entry
@import vantage.app.publication.Holding
@import vantage.app.review.web.ReviewForm
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param Holding holding
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.REVIEW, content = @`
  @template.erasure.notice(page, object)
  <div class="${page.may(Role.REGISTRAR) ? "with-side" : null}">
    @template.ui.empty(title = page.t("review.unmade"), text = page.t("review.unmade.text"))
    @if(page.may(Role.REGISTRAR))
      <form class="card stack" method="post" action="${Tab.REVIEW.pathOf(object.number())}">
        <h2>${page.t("access.title")}</h2>
        <input type="hidden" name="accessShown" value="${ReviewForm.accessShown(holding)}">
        @template.review.access(page, holding.access(), holding.embargoUntil())
        <div class="row"><button class="primary">${page.t("ui.save")}</button></div>
      </form>
    @endif
  </div>
`)

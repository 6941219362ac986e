@import gg.jte.Content
@import vantage.app.web.Page
@param Page page
@param String id
@param String action
@param String opener
@param String title
@param String label
@param String button
@param String hint = null
@param Content fields = null
<%-- A button that opens a small form, which cannot be sent without a reason. --%>
<button type="button" data-opens="${id}">${opener}</button>
<dialog id="${id}" aria-labelledby="${id}-title">
  <form class="stack" method="post" action="${action}">
    <h2 id="${id}-title">${title}</h2>
    @if(hint != null)<p class="quiet">${hint}</p>@endif
    ${fields}
    <label class="field"><span>${label}</span><textarea name="why" rows="3" maxlength="2000" required></textarea></label>
    <div class="row"><button class="primary">${button}</button><button type="button" data-closes>${page.t("ui.cancel")}</button></div>
  </form>
</dialog>

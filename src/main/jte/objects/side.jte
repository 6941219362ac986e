@import vantage.app.web.Page
@param Page page
@param String side
<%-- One view of picking.js. --%>
<div class="stack" data-side="${side}">
  <h3>${page.t("alignment.side." + side)}</h3>
  <div class="stage" data-label="${page.t("alignment.side." + side)}. ${page.t("alignment.keys")}"><span class="sight"></span></div>
  <div class="row spread">
    <span role="status">${page.t("alignment.loading")}</span>
    <button type="button" disabled>${page.t("alignment.undo")}</button>
  </div>
</div>

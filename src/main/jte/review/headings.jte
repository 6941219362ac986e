@import vantage.app.web.Page
@param Page page
<td class="tick"><input type="checkbox" data-select-all="number" autocomplete="off" aria-label="${page.t("ui.selectAll")}"></td>
<th colspan="2">${page.t("reviews.object")}</th>
<th>${page.t("reviews.campaign")}</th>

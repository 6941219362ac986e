@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param String number
@param String title
@param String campaign
@param String picture
<%-- The first cells of an object's row in either list. --%>
<td class="tick"><input type="checkbox" name="number" value="${number}" autocomplete="off" aria-label="${page.t("ui.select", number)}"></td>
<td><img class="thumb" src="${Tab.REVIEW.pathOf(number)}/${picture}" alt="" loading="lazy"></td>
<th scope="row">
  <a href="${Tab.REVIEW.pathOf(number)}">${page.title(title)}</a>
  <div class="quiet">${number}</div>
</th>
<td>${campaign}</td>

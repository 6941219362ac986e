@import gg.jte.Content
@import vantage.app.web.Page
@param Page page
@param String address
@param String kind
@param String label
@param Content control
<form class="card toolbar question" method="post" action="${address}">
  <input type="hidden" name="kind" value="${kind}">
  <label class="field grow"><span>${label}</span>${control}</label>
  <button>${page.t("whatIf.try")}</button>
</form>

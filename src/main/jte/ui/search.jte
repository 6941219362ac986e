@import gg.jte.Content
@import vantage.app.web.Page
@param Page page
@param String label
@param Content filters = null
<%-- The search box of a list. A filter is a field with a select, and applies as soon as it changes. --%>
<form class="toolbar" role="search" aria-label="${label}" action="${page.path()}">
  <label class="field grow"><span>${label}</span><input type="search" name="q" value="${page.parameter("q")}"></label>
  ${filters}
  <button>${page.t("ui.search")}</button>
</form>

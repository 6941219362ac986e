@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param String number
@param String title
@template.ui.object(page = page, number = number, title = title, tab = Tab.PLAN, content = @`
  @template.ui.empty(title = page.t("dossier.none"), text = page.t("dossier.none.text"))
`)

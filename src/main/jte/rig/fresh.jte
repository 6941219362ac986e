@import vantage.app.rig.RigSheet
@import vantage.app.web.Page
@param Page page
@param RigSheet sheet
@template.ui.page(page = page, title = page.t("rig.add"), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/rigs">${page.t("section.RIGS")}</a></p>
      <h1>${page.t("rig.add")}</h1>
      <p class="lead">${page.t("rig.add.lead")}</p>
    </div>
  </header>
  @template.rig.sheet(page = page, sheet = sheet, action = "/rigs")
`)

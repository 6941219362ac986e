@import vantage.app.web.Page
@import vantage.ontology.account.Surface
@param Page page
@param Surface surface
${!surface.hasScale() ? page.t("surface.unscaled") : page.t("surface.size.value", page.number(surface.heightMm(), 1), page.number(surface.widthMm(), 1), page.number(surface.depthMm(), 1))}

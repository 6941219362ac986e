@import vantage.app.publication.Settings
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Settings settings
@if(!settings.given() && page.may(Role.REGISTRAR))
  <p class="notice warn">${page.t("publishing.unset")} <a href="/publishing/settings">${page.t("publishing.unset.link")}</a></p>
@endif

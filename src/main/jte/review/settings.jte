@import vantage.app.publication.Settings
@import vantage.app.web.Page
@param Page page
@param Settings settings
@param boolean inUse
@template.ui.page(page = page, title = page.t("publishing.settings"), assets = "/css/review.css", content = @`
  <header>
    <p class="eyebrow"><a href="/publishing">${page.t("section.PUBLISHING")}</a></p>
    <h1>${page.t("publishing.settings")}</h1>
    <p class="lead">${page.t("publishing.settings.lead")}</p>
  </header>
  <form class="card stack narrow" method="post" action="/publishing/settings">
    <input type="hidden" name="shown" value="${settings.fingerprint()}">
    <label class="field">
      <span>${page.t("describe.INSTITUTION")}</span>
      <input name="institution" value="${settings.institution()}" required>
      <small>${page.t("publishing.institution.hint")}</small>
    </label>
    <label class="field">
      <span>${page.t("publishing.aggregator")}</span>
      <input name="aggregator" value="${settings.aggregator()}">
      <small>${page.t("publishing.aggregator.hint")}</small>
    </label>
    <label class="field">
      <span>${page.t("publishing.address")}</span>
      <input name="publicAddress" value="${settings.publicAddress()}" inputmode="url" required>
      <small>${page.t("publishing.address.hint")}</small>
    </label>
    @if(inUse)
      <label class="choice">
        <input type="checkbox" name="move" value="true">
        <span>${page.t("publishing.move")}<small>${page.t("publishing.move.hint")}</small></span>
      </label>
    @endif
    <div class="fields">
      <label class="field">
        <span>${page.t("publishing.contact")}</span>
        <input name="contact" type="email" value="${settings.contact()}" required>
        <small>${page.t("publishing.contact.hint")}</small>
      </label>
      <label class="field">
        <span>${page.t("publishing.language")}</span>
        <input name="language" value="${settings.language()}" list="terms-language" required>
        <small>${page.t("publishing.language.hint")}</small>
      </label>
    </div>
    <label class="choice">
      <input type="checkbox" name="staffPublic" value="true" checked="${settings.staffPublic()}">
      <span>${page.t("publishing.staff")}<small>${page.t("publishing.staff.hint")}</small></span>
    </label>
    <label class="choice">
      <input type="checkbox" name="costsPublic" value="true" checked="${settings.costsPublic()}">
      <span>${page.t("publishing.costs")}<small>${page.t("publishing.costs.hint")}</small></span>
    </label>
    <div class="row"><button class="primary">${page.t("ui.save")}</button></div>
    @template.review.terms(page)
  </form>
`)

@import java.util.List
@import vantage.app.capture.account.Calibration
@import vantage.app.rig.Drive
@import vantage.app.rig.web.RigState
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param RigState rig
@param List<Calibration> calibrations
@param String service
@template.ui.page(page = page, title = rig.sheet().name(), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/rigs">${page.t("section.RIGS")}</a></p>
      <h1>${rig.sheet().name()}</h1>
    </div>
    @if(rig.retired())
      <span class="badge">${page.t("rig.retired")}</span>
    @elseif(rig.holds() != null)
      <a class="button primary" href="${Tab.CAPTURE.pathOf(rig.holds())}">${page.t("rig.holds.open", rig.holds())}</a>
    @else
      <form method="post" action="/rigs/${rig.id()}/retire" data-confirm="${page.t("rig.retire.confirm")}"><button>${page.t("rig.retire")}</button></form>
    @endif
  </header>
  <section class="card stack" id="rig-station" hx-get="/rigs/${rig.id()}" hx-select="#rig-presence" hx-target="#rig-presence" hx-swap="outerHTML" hx-trigger="every 5s">
    <div class="stack" id="rig-presence">
      <div class="row"><h2>${page.name("rig.drive", rig.drive())}</h2>@template.rig.presence(page, rig.station())</div>
      <p>${rig.drive() == Drive.PRACTICE ? page.name("rig.kind", rig.kind()) : page.name("rig.how", rig.drive())}</p>
      @if(rig.drive() == Drive.HAND && !rig.retired())
        <p><code>vantage station --server ${service} --token-file token.txt --watch scans</code></p>
        <p class="quiet">${page.t("rig.station.start")} <a href="/me">${page.t("rig.station.token")}</a></p>
      @endif
    </div>
    @if(rig.station() != null)
      <form class="row" method="post" action="/rigs/${rig.id()}/dismiss-station" data-confirm="${page.t("rig.station.dismiss.confirm")}">
        <button>${page.t("rig.station.dismiss")}</button>
      </form>
    @endif
  </section>
  @if(rig.drive() != Drive.PRACTICE)
    @template.rig.calibrations(page, rig, calibrations)
    @template.rig.sheet(page = page, sheet = rig.sheet(), action = "/rigs/" + rig.id())
  @endif
`)

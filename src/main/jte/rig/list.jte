@import java.util.List
@import vantage.app.rig.Drive
@import vantage.app.rig.web.RigState
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param List<RigState> rigs
@template.ui.page(page = page, title = page.t("section.RIGS"), content = @`
  <header class="page-head">
    <div><h1>${page.t("section.RIGS")}</h1><p class="lead">${page.t("rig.lead")}</p></div>
    <div class="row">
      @if(rigs.stream().noneMatch(rig -> rig.drive() == Drive.PRACTICE))
        <form method="post" action="/rigs/practice">
          <button name="name" value="${page.t("rig.practice.name")}">${page.t("rig.practice.add")}</button>
        </form>
      @endif
      <a class="button primary" href="/rigs/new">${page.t("rig.add")}</a>
    </div>
  </header>
  @if(rigs.isEmpty())
    @template.ui.empty(title = page.t("rig.none"), text = page.t("rig.none.text"))
  @else
    <div class="table">
      <table>
        <thead><tr><th>${page.t("rig.name")}</th><th>${page.t("rig.drive")}</th><th>${page.t("rig.calibration")}</th><th>${page.t("rig.holds")}</th></tr></thead>
        <tbody>
        @for(RigState rig : rigs)
          <tr>
            <th scope="row"><a href="/rigs/${rig.id()}">${rig.sheet().name()}</a></th>
            <td>${page.name("rig.drive", rig.drive())} @template.rig.presence(page, rig.station())</td>
            <td>@if(rig.drive() != Drive.PRACTICE)@template.rig.calibrated(page, rig.calibration())@endif</td>
            <td>
              @if(rig.holds() == null)
                <span class="quiet">${page.t("rig.free")}</span>
              @else
                <a href="${Tab.CAPTURE.pathOf(rig.holds())}">${rig.holds()}</a>
              @endif
            </td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
`)

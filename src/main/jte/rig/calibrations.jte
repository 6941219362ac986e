@import java.time.LocalDate
@import java.time.ZoneId
@import java.util.List
@import vantage.app.capture.account.Calibration
@import vantage.app.rig.web.RigState
@import vantage.app.web.Page
@param Page page
@param RigState rig
@param List<Calibration> calibrations
!{String files = "/api/rigs/" + rig.id() + "/calibrations/";}
<div class="with-side">
  <section class="card stack">
    <h2>${page.t("rig.calibrations")}</h2>
    <p class="quiet">${calibrations.isEmpty() ? page.t("rig.calibrations.none") : page.t("rig.calibrations.lead")}</p>
    @if(!calibrations.isEmpty())
      <div class="table">
        <table>
          <thead><tr><th>${page.t("rig.calibration")}</th><th>${page.t("rig.calibration.by")}</th><th>${page.t("rig.calibration.result")}</th><th>${page.t("rig.calibration.file")}</th></tr></thead>
          <tbody>
          @for(Calibration each : calibrations)
            <tr>
              <td>@template.rig.calibrated(page, each)</td>
              <td>${each.by()}</td>
              <td>${each.result()}</td>
              <td>@if(each.file() != null)<a href="${files}${each.id()}/file">${each.file().name()}</a>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @if(calibrations.get(0).file() == null)
        @template.ui.upload(page = page, action = files + calibrations.get(0).id() + "/file", label = page.t("rig.calibration.addFile"))
      @endif
    @endif
  </section>
  <form class="card stack" method="post" action="/rigs/${rig.id()}/calibrations">
    <h2>${page.t("rig.calibration.add")}</h2>
    <label class="field"><span>${page.t("rig.calibration.by")}</span><input name="by" value="${page.caller().name()}" maxlength="500" required></label>
    <label class="field"><span>${page.t("rig.calibration.on")}</span><input type="date" name="on" value="${LocalDate.now(ZoneId.systemDefault()).toString()}" required></label>
    <label class="field">
      <span>${page.t("rig.calibration.result")}</span><input name="result" maxlength="500">
      <small>${page.t("rig.calibration.result.hint")}</small>
    </label>
    <fieldset class="row">
      <legend>${page.t("rig.calibration.verdict")}</legend>
      <label class="choice button"><input type="radio" name="passed" value="true" required>${page.t("rig.calibration.passed")}</label>
      <label class="choice button"><input type="radio" name="passed" value="false">${page.t("rig.calibration.failed")}</label>
    </fieldset>
    <div class="row"><button class="primary">${page.t("rig.calibration.record")}</button></div>
  </form>
</div>

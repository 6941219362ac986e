@import vantage.app.capture.account.Calibration
@import vantage.app.web.Page
@param Page page
@param Calibration calibration
@if(calibration == null)
  <span class="badge warn">${page.t("rig.calibration.none")}</span>
@elseif(calibration.passed())
  <span class="badge good">${page.t("rig.calibration.passedOn", page.date(calibration.on()))}</span>
@else
  <span class="badge bad">${page.t("rig.calibration.failedOn", page.date(calibration.on()))}</span>
@endif

@import java.util.stream.Stream
@import vantage.app.intake.Units
@import vantage.app.rig.RigSheet
@import vantage.app.web.Page
@param Page page
@param RigSheet sheet
@param String action
<form class="card stack" method="post" action="${action}">
  <input type="hidden" name="seen" value="${sheet.seal()}">
  <h2>${page.t("rig.layout")}</h2>
  <div class="fields">
    <label class="field"><span>${page.t("rig.name")}</span><input name="name" value="${sheet.name()}" maxlength="80" required></label>
    <label class="field">
      <span>${page.t("rig.stepDegrees")}</span>
      <input type="number" name="stepDegrees" value="${sheet.stepDegrees()}" min="5" max="180" required>
      <small>${page.t("rig.stepDegrees.hint")}</small>
    </label>
    @template.rig.amount(page = page, name = "distanceMm", value = sheet.distanceMm(), required = true)
  </div>
  <div class="fields">
    @template.rig.either(page, "turntable", sheet.turntable())
    @template.rig.either(page, "turnsOver", sheet.turnsOver())
    @template.rig.either(page, "laser", sheet.laser())
  </div>
  <fieldset>
    <legend>${page.t("rig.heights")}</legend>
    <div class="row">
      @for(int height : Stream.concat(Stream.of(0, 15, 30, 45, 60, 75), sheet.heights().stream()).distinct().sorted().toList())
        <label class="choice button"><input type="checkbox" name="heights" value="${height}" checked="${sheet.heights().contains(height)}">${height}°</label>
      @endfor
    </div>
  </fieldset>
  <hr>
  <h2>${page.t("rig.scanner")}</h2>
  <div class="fields">
    <label class="field">
      <span>${page.t("rig.units")}</span>
      <select name="units">
        @for(Units units : Units.values())
          <option value="${units.symbol()}" selected="${units.symbol().equals(sheet.layout().units())}">${page.name("scans.units", units)}</option>
        @endfor
      </select>
      <small>${page.t("rig.units.hint")}</small>
    </label>
    @template.rig.amount(page = page, name = "maxIncidenceDegrees", value = sheet.maxIncidenceDegrees(), required = true)
    @template.rig.amount(page = page, name = "fieldDegrees", value = sheet.fieldDegrees())
    @template.rig.amount(page = page, name = "baselineMm", value = sheet.baselineMm())
    @template.rig.amount(page = page, name = "noiseMm", value = sheet.noiseMm())
  </div>
  <div class="row"><button class="primary">${page.t("rig.save")}</button></div>
</form>

@import java.time.Duration
@import vantage.app.custody.web.Phrasing
@import vantage.app.web.Page
@param Page page
@param Long seconds
!{Duration time = seconds == null ? null : Phrasing.toTheMinute(seconds);}
<div class="fields">
  <label class="field"><span>${page.t("time.hoursField")}</span><input type="number" name="hours" min="0" max="24" inputmode="numeric" value="${time == null ? "" : String.valueOf(time.toHours())}"></label>
  <label class="field"><span>${page.t("time.minutesField")}</span><input type="number" name="minutes" min="0" max="1440" inputmode="numeric" value="${time == null ? "" : String.valueOf(time.toMinutesPart())}"></label>
</div>

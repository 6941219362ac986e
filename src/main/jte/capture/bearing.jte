@import vantage.app.capture.live.CaptureStatus
@import vantage.app.rig.Drive
@import vantage.app.web.Page
@param Page page
@param CaptureStatus.Bench rig
@param CaptureStatus.Next next
<%-- A rig's program may count its angles from anywhere, so for one of those only the pictures are shown. --%>
!{var bearing = next.bearing();}
!{boolean figures = rig.drive() != Drive.PROGRAM;}
!{int table = rig.turntable() ? bearing.turnDegrees() : 0;}
<div class="bearing">
  <figure>
    <svg viewBox="-90 ${rig.turntable() ? -60 : -84} 180 ${rig.turntable() ? 144 : 168}" aria-hidden="true">
      <circle class="table-top" r="52"/>
      @for(int mark = 0; mark < 360; mark += 45)
        <path class="mark" transform="rotate(${table - mark})" d="M0 46v6"/>
        @if(figures && mark % 90 == 0)
          <text transform="rotate(${table - mark}) translate(0 34) rotate(${mark - table})">${mark}</text>
        @endif
      @endfor
      <circle class="pot" r="15"/>
      @template.capture.scanner(table - bearing.turnDegrees() - 90)
    </svg>
    <figcaption>@if(figures)<strong>${bearing.turnDegrees()}°</strong>@endif ${rig.turntable() ? page.t("capture.bearing.table") : page.t("capture.bearing.round")}</figcaption>
  </figure>
  <figure>
    <svg viewBox="-105 ${bearing.heightDegrees() < 0 ? -55 : -96} 180 144" aria-hidden="true">
      <path class="level" d="M-95 0H0"/>
      <rect class="table-top" x="-42" y="22" width="84" height="7" rx="2"/>
      @template.capture.pot(next.turnedOver())
      @template.capture.scanner(bearing.heightDegrees())
    </svg>
    <figcaption>
      @if(figures)<strong>${bearing.heightDegrees()}°</strong>@endif
      ${rig.drive().takesViews() ? page.t("capture.bearing.height") : page.t("capture.bearing.distance", page.number(bearing.distanceMm(), 0))}
    </figcaption>
  </figure>
</div>

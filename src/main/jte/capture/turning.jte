@import vantage.app.web.Page
@param Page page
@param boolean turnedOver
<div class="bearing">
  <svg class="turning" viewBox="-100 -36 200 70" role="img" aria-label="${page.t("capture.turn.picture")}">
    @for(int side = -1; side <= 1; side += 2)
      <g transform="translate(${62 * side} 0)">
        <rect class="table-top" x="-32" y="22" width="64" height="6" rx="2"/>
        @template.capture.pot(side > 0 ? turnedOver : !turnedOver)
      </g>
    @endfor
    <path class="arrow" d="M-24-4q24-30 48 0m-11-3l11 3-1-11"/>
  </svg>
</div>

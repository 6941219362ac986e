@import vantage.app.publication.Turn
@import vantage.app.web.Page
@import vantage.ontology.account.Surface
@param Page page
@param String title
@param String model
@param Surface surface
@param String preview = null
@param String picture = null
@param Turn turn = vantage.app.publication.Turn.NONE
@param boolean turnable = false
<%-- A model and its tools. It needs viewer.css and viewer.js. A new turn is written to the page's field of that name. --%>
<div class="viewer" data-model="${model}" data-preview="${preview}" data-turn="${turn.toString()}" data-language="${page.language()}">
  <div class="stage" data-label="${page.t("viewer.label", title)} ${page.t("ui.stageKeys")}">
    @if(picture != null)
      <img class="poster" src="${picture}" alt="${title}">
    @endif
    <p class="badge state" role="status" data-failed="${page.t("viewer.failed")}">${page.t("viewer.loading")}</p>
    <span class="sight"></span>
    <span class="reading" hidden></span>
    <div class="corner" hidden>
      <button type="button" data-act="home">${page.t("viewer.home")}</button>
      <button type="button" data-act="fullScreen" aria-pressed="false">${page.t("viewer.fullScreen")}</button>
    </div>
  </div>
  <div class="tools" hidden>
    <div class="row" role="group" aria-label="${page.t("viewer.tools")}">
      @if(surface.hasScale())
        <button type="button" data-tool="measure" aria-pressed="false">${page.t("viewer.measure")}</button>
      @else
        <span class="badge warn">${page.t("viewer.unscaled")}</span>
      @endif
      <button type="button" data-tool="light" aria-pressed="false">${page.t("viewer.light")}</button>
      <button type="button" data-tool="plain" aria-pressed="false">${page.t("viewer.plain")}</button>
      @if(surface.filling() != Surface.Filling.UNKNOWN)
        <button type="button" data-tool="filled" aria-pressed="false">${page.t("viewer.filled")}</button>
      @endif
      @if(turnable)
        <button type="button" data-tool="upright" aria-pressed="false">${page.t("viewer.upright")}</button>
      @endif
    </div>
    <div class="row panel" data-panel="measure" hidden>
      <output class="grow" data-first="${page.t("viewer.measure.first")}" data-second="${page.t("viewer.measure.second")}"
              data-found="${page.t("viewer.measure.found", "{0}")}" data-on-filled="${page.t("viewer.measure.onFilled")}"></output>
      <select aria-label="${page.t("viewer.measure.unit")}">
        <option value="1000">mm</option><option value="100">cm</option><option value="1">m</option><option value="39.37007874">in</option>
      </select>
    </div>
    <div class="row panel" data-panel="light" hidden>
      <label class="grow">${page.t("viewer.light.from")} <input type="range" data-angle="from" min="0" max="360" step="5" value="300"></label>
      <label class="grow">${page.t("viewer.light.height")} <input type="range" data-angle="height" min="2" max="60" step="2" value="16"></label>
    </div>
    <p class="panel" data-panel="filled" hidden><span class="swatch"></span> ${page.t("viewer.filled.key")}</p>
    @if(turnable)
      <div class="stack panel" data-panel="upright" hidden>
        <output data-ask="${page.t("viewer.upright.ask", "{0}")}" data-done="${page.t("viewer.upright.done")}" data-in-line="${page.t("viewer.upright.inLine")}"></output>
        <div class="row">
          <button type="button" data-nudge="0 0 1">${page.t("viewer.upright.left")}</button>
          <button type="button" data-nudge="0 0 -1">${page.t("viewer.upright.right")}</button>
          <button type="button" data-nudge="1 0 0">${page.t("viewer.upright.forward")}</button>
          <button type="button" data-nudge="-1 0 0">${page.t("viewer.upright.back")}</button>
          <select aria-label="${page.t("viewer.upright.step")}">
            <option value="90">90°</option><option value="10">10°</option><option value="1">1°</option>
          </select>
          <button type="button" data-act="front">${page.t("viewer.upright.front")}</button>
          <button type="button" data-act="undo">${page.t("viewer.upright.undo")}</button>
        </div>
      </div>
    @endif
  </div>
</div>

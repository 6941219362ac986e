@import vantage.app.capture.live.CaptureStatus
@import vantage.app.capture.live.Phase
@import vantage.app.rig.Drive
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param CaptureStatus capture
!{var next = capture.next();}
!{var rig = capture.rig();}
!{boolean cutOff = rig.station() != null && !rig.station().connected();}
!{String api = "/api/captures/" + capture.id();}
!{String turn = "?turn=" + capture.turn();}
@if(capture.message() != null)
  <p class="notice bad words">${capture.message()}</p>
@elseif(capture.justRefused() != null && capture.phase() == Phase.VIEW)
  <p class="notice warn">
    <strong>${page.t("capture.refused", capture.justRefused().number())}</strong> ${capture.justRefused().reason()}
    @if(!rig.drive().takesViews() && !next.label().equals(capture.justRefused().label()))<strong>${page.t("capture.refused.next")}</strong>@endif
  </p>
@endif
@if(rig.station() != null && !rig.station().note().isEmpty())
  <p class="notice warn">${rig.station().note()}</p>
@endif
@if(capture.views().isEmpty() && !rig.drive().takesViews())
  <p class="notice">${page.t("capture.view.first")}</p>
@endif
<div>
  <p class="eyebrow">${page.t("capture.view", next.number())}</p>
  <h2 id="capture-ask" class="sentence">${next.label()}</h2>
  <p class="quiet">${next.reason()}</p>
</div>
@template.capture.bearing(page, rig, next)
@if(capture.phase() == Phase.TAKING)
  <p>${cutOff ? page.t("capture.taking.cutOff") : page.t("capture.taking")}</p>
  <progress aria-label="${page.t("capture.taking")}"></progress>
  @if(cutOff && page.may(Role.TECHNICIAN))
    <form class="actions" method="post" action="${api}/give-up-view${turn}" data-confirm="${page.t("capture.giveUp.confirm")}">
      <button class="large wide" id="capture-give-up">${page.t("capture.giveUp")}</button>
    </form>
  @endif
@elseif(page.may(Role.TECHNICIAN) && !capture.running())
  @if(rig.drive().takesViews())
    @if(cutOff)<p class="notice bad">${page.t("capture.cutOff")}</p>@endif
    <form class="actions" method="post" action="${api}/take${turn}">
      <button class="primary large" id="capture-take" disabled="${cutOff}">${page.t("capture.take")}</button>
      <button class="primary large" id="capture-take-all" name="all" value="true" disabled="${cutOff}">${page.t("capture.takeAll")}</button>
    </form>
  @elseif(rig.drive() == Drive.FOLDER)
    <p class="notice ${cutOff ? "warn" : "busy"}">${cutOff ? page.t("capture.folder.cutOff") : page.t("capture.folder")}</p>
  @endif
  @if(!rig.simulated() && (rig.drive() != Drive.PROGRAM || cutOff || capture.message() != null))
    <form method="post" action="${api}/scan${turn}" data-scan>
      <label class="drop">
        <strong>${page.t("capture.drop")}</strong>
        <input type="file" id="capture-file" required>
        <progress max="1" value="0" aria-label="${page.t("capture.sending")}" hidden></progress>
      </label>
    </form>
  @endif
  <form class="actions" method="post" action="${api}/skip${turn}">
    <button class="large" id="capture-skip">${page.t("capture.skip")}</button>
    <button class="large" id="capture-block" type="button" data-opens="capture-blocked">${page.t("capture.block")}</button>
  </form>
@endif

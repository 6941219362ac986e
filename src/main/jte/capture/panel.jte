@import vantage.app.capture.live.CaptureStatus
@import vantage.app.capture.live.Phase
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param CaptureStatus capture
!{Phase phase = capture.phase();}
!{var next = capture.next();}
!{boolean acts = page.may(Role.TECHNICIAN);}
!{String api = "/api/captures/" + capture.id();}
!{String turn = "?turn=" + capture.turn();}
@if(phase == Phase.SHORT || phase == Phase.ENDED)
  @template.capture.verdict(page, capture)
@elseif(phase == Phase.VIEW || phase == Phase.TAKING)
  @template.capture.view(page, capture)
@elseif(phase == Phase.TURN)
  <div><p class="eyebrow">${page.t("capture.turn.eyebrow")}</p><h2 id="capture-ask">${page.t("capture.turn", next.mount())}</h2></div>
  @template.capture.turning(page, next.turnedOver())
  <p>${page.t("capture.turn.text")}</p>
  @if(acts)
    <form class="actions" method="post" action="${api}/turn-over${turn}">
      <button class="primary large wide" id="capture-turned" name="done" value="true">${page.t("capture.turn.done", next.mount())}</button>
      <button class="large wide" id="capture-not-turned" name="done" value="false">${page.t("capture.turn.cannot")}</button>
    </form>
  @endif
@elseif(phase == Phase.THINKING)
  <h2 id="capture-ask">${capture.views().isEmpty() ? page.t("capture.thinking.first") : page.t("capture.thinking")}</h2>
  <progress aria-labelledby="capture-ask"></progress>
@else
  <h2 id="capture-ask">${page.name("capture.pause", phase)}</h2>
  @if(phase != Phase.BREAK && capture.message() != null)<p class="notice bad">${capture.message()}</p>@endif
  <p>${page.name("capture.pause.text", phase)}</p>
  @if(acts && phase != Phase.BARRED)
    <form class="actions" method="post" action="${api}/go-on${turn}">
      <button class="primary large wide" id="capture-go-on">${page.name("capture.pause.button", phase)}</button>
    </form>
  @endif
@endif

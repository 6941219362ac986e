@import vantage.app.capture.live.CaptureStatus
@import vantage.app.capture.live.Phase
@import vantage.app.capture.live.Session.Outcome
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param CaptureStatus capture
!{var verdict = capture.verdict();}
!{boolean safe = verdict != null && verdict.safeToReturn();}
!{String api = "/api/captures/" + capture.id();}
<div class="verdict ${safe ? "good" : capture.outcome() == Outcome.PRACTISED ? "busy" : "warn"}">
  <svg viewBox="0 0 48 48" aria-hidden="true"><circle cx="24" cy="24" r="22"/><path d="${safe ? "M14 25l7 7 13-15" : capture.outcome() == Outcome.PRACTISED ? "M24 35V22m0-7v-1" : "M24 13v14m0 7v1"}"/></svg>
  <h2 id="capture-ask">${safe ? page.t("capture.safe") : capture.outcome() == null ? page.t("capture.short") : page.name("capture.ended", capture.outcome())}</h2>
  @if(verdict != null)<p>${verdict.reason()}</p>@endif
</div>
@if(capture.phase() == Phase.SHORT)
  @if(capture.justRefused() != null)<p class="notice warn">${capture.justRefused().reason()}</p>@endif
  <p>${page.t("capture.short.text")}</p>
  @if(page.may(Role.TECHNICIAN))
    <form class="actions" method="post" action="${api}/finish">
      @if(verdict.mayTryAgain())
        <button class="primary large wide" id="capture-go-on" formaction="${api}/go-on?turn=${capture.turn()}">${page.t("capture.tryAgain")}</button>
      @endif
      @if(capture.placed() > 0)
        <button class="large wide" id="capture-finish">${page.t("capture.finish")}</button>
      @endif
    </form>
  @endif
@else
  @if(verdict != null && verdict.turnedOver() && !capture.rig().simulated())
    <p class="notice warn">${capture.mayTurnOver() ? page.t("capture.upsideDown") : page.t("capture.upsideDown.ask")}</p>
  @endif
  <p>${safe ? page.t("capture.safe.text") : page.name("capture.ended.text", capture.outcome())}</p>
  @if(capture.outcome() == Outcome.HANDED_OVER && !capture.rig().drive().takesViews())
    <p class="quiet">${page.t("capture.byHand")}</p>
  @endif
  <div class="actions">
    @if(capture.outcome() == Outcome.HANDED_OVER)
      <a class="button large ${safe ? "primary" : ""}" href="${Tab.HANDLING.pathOf(capture.object())}">${page.t("capture.toReturn")}</a>
      <a class="button large" id="capture-to-model" href="${Tab.PROGRESS.pathOf(capture.object())}">${page.t("capture.toModel")}</a>
    @endif
    @if(page.may(Role.TECHNICIAN))
      <a class="button wide" href="${Tab.CAPTURE.pathOf(capture.object())}?again=true">${page.t("capture.again")}</a>
    @endif
  </div>
@endif

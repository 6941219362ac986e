@import vantage.app.capture.live.CaptureStatus
@import vantage.app.capture.live.Phase
@import vantage.app.custody.Handling
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Handling handling
@param CaptureStatus capture
<%-- The script fetches these again, and replaces each part that has changed. --%>
!{String api = "/api/captures/" + capture.id();}
!{boolean open = capture.phase() != Phase.ENDED;}
<div id="capture-limits" class="stack" data-part>
  @template.custody.limits(page = page, handling = handling)
  @if(capture.rig().simulated())
    <p class="notice busy"><strong>${page.t("capture.simulated")}</strong> ${capture.rig().counts() ? page.t("capture.simulated.demonstration") : page.t("capture.simulated.practice")}</p>
  @endif
</div>
<div id="capture-progress" data-part>
  <p><strong class="share">${page.percent(Math.floor(100 * capture.coverage()) / 100)}</strong> ${page.t("capture.progress", capture.placed(), page.percent(capture.target()))}</p>
  <progress class="${capture.coverage() >= capture.target() ? "good" : null}" max="1" value="${capture.coverage()}" aria-label="${page.t("capture.layer.measured")}"></progress>
</div>
<form id="capture-rig" class="row spread" method="post" action="${api}/stop" data-part>
  <p><strong>${capture.rig().name()}</strong> @if(open)@template.rig.presence(page, capture.rig().station())@endif</p>
  @if(open && capture.running() && page.may(Role.TECHNICIAN))
    <button class="danger large" id="capture-stop">${page.t("capture.stop")}</button>
  @endif
</form>
<section id="capture-panel" class="card stack" tabindex="-1" aria-labelledby="capture-ask" data-part
         data-phase="${capture.phase().name()}" data-turn="${capture.turn()}" data-running="${capture.running()}">
  @template.capture.panel(page, capture)
</section>
<form id="capture-ending" class="row" method="post" action="${api}/finish" data-part>
  @if(open && capture.phase() != Phase.SHORT && capture.placed() > 0 && page.may(Role.TECHNICIAN))
    <button id="capture-finish-early" data-confirm="${page.t("capture.finishEarly.confirm")}">${page.t("capture.finishEarly")}</button>
  @endif
  @if(open && page.may(Role.TECHNICIAN, Role.MANAGER))
    <button id="capture-abandon" class="danger" formaction="${api}/abandon" data-confirm="${page.t("capture.abandon.confirm")}">${page.t("capture.abandon")}</button>
  @endif
</form>
<section id="capture-similar" class="card stack" data-part>
  <h2>${page.t("capture.similar")}</h2>
  <p class="quiet">${capture.similar().isEmpty() ? page.t("capture.similar.none") : page.t("capture.similar.lead")}</p>
  @if(!capture.similar().isEmpty())
    <ul class="likenesses">
      @for(String name : capture.similar())
        <li><a href="/library/similar?name=${page.encoded(name)}"><img src="/library/pictures?name=${page.encoded(name)}" alt="" width="160" height="160">${name}</a></li>
      @endfor
    </ul>
  @endif
</section>
<section id="capture-views" class="card stack" data-part>
  <h2 id="capture-views-title">${page.t("capture.views")}</h2>
  @if(capture.views().isEmpty())
    <p class="quiet">${page.t("capture.views.none")}</p>
  @else
    <div class="views" id="capture-views-list" tabindex="0" role="group" aria-labelledby="capture-views-title">
      <ol reversed>
        @for(int index = capture.views().size() - 1; index >= 0; index--)
          !{var view = capture.views().get(index);}
          !{boolean used = view.result() == CaptureStatus.Result.PLACED;}
          <li>
            <span class="sentence">${view.label()}</span>
            <span class="badge ${used ? "good" : view.result() == CaptureStatus.Result.REFUSED ? "bad" : ""}">${page.name("capture.result", view.result())}</span>
            @if(!used)<small>${view.reason()}</small>@endif
          </li>
        @endfor
      </ol>
    </div>
  @endif
</section>

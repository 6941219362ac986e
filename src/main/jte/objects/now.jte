@import vantage.app.production.Chronicle
@import vantage.app.production.Status
@import vantage.app.production.web.Tones
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@import vantage.processes.Route
@param Page page
@param Chronicle.Now now
!{var object = now.object(); var status = object.status(); String path = ObjectKey.ofNumber(object.number()).path(); boolean technician = page.may(Role.TECHNICIAN);}
<section id="now" class="card now ${Tones.of(status)}" aria-labelledby="now-title" data-reached="${now.route() == null ? null : String.join(" ", now.route().reached())}"
         hx-get="${status.isBusy() ? path + "/now" : null}" hx-trigger="${status.isBusy() ? "every 2s" : null}" hx-swap="outerHTML">
  <div class="stack">
    <h2 id="now-title">${page.name("objects.now", status)}</h2>
    @if(object.note() != null)<p class="notice note ${Tones.of(status)}">${object.note()}</p>@endif
    <p>${page.name("objects.next", status)}</p>
    @if(now.running() != null)
      <label class="field"><span>${object.step()}</span><progress max="1" value="${now.running().share()}"></progress></label>
    @elseif(status == Status.PROCESSING)
      <p class="quiet">${page.t("objects.queued")}</p>
    @endif
    <div class="row">
      @if(status == Status.NOT_PLANNED || status == Status.ON_HOLD)
        <a class="button" href="${Tab.PLAN.pathOf(object.number())}">${page.t("objects.toPlan")}</a>
      @elseif(status == Status.FAILED && page.may(Role.MANAGER, Role.TECHNICIAN, Role.ADMINISTRATOR))
        <form method="post" action="/objects/retries"><button class="primary" name="number" value="${object.number()}">${page.t("objects.retry")}</button></form>
      @elseif(status == Status.IN_DOUBT && technician)
        <a class="button primary" href="${path}/alignment">${page.t("objects.toAlignment")}</a>
      @elseif(status.waitsForTechnician() && technician)
        <a class="button ${status == Status.TO_SCAN ? "primary" : ""}" href="${Tab.CAPTURE.pathOf(object.number())}">${page.t("objects.toCapture")}</a>
        <a class="button" href="${path}/scans">${page.t("objects.toScans")}</a>
      @elseif(status == Status.TO_REVIEW || status == Status.APPROVED)
        <a class="button primary" href="${Tab.REVIEW.pathOf(object.number())}">${page.t(status == Status.TO_REVIEW && page.may(Role.REGISTRAR) ? "objects.toReview" : "objects.toModel")}</a>
      @endif
      @if(technician && status.isOpenToChange())
        <a class="button" href="${path}/steps">${page.t("objects.toSteps")}</a>
      @endif
    </div>
  </div>
  @if(now.route() != null)
    <ol class="stops" aria-label="${page.t("objects.route")}">
      @for(Route.Stop stop : now.route().stops())
        <li data-state="${stop.state()}" aria-current="${stop.state() == Route.State.CURRENT ? "step" : null}">${stop.name()}<span class="visually-hidden">: ${page.name("objects.stop", stop.state())}</span></li>
      @endfor
    </ol>
  @endif
</section>

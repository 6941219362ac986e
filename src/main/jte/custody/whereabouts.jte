@import java.util.List
@import vantage.app.custody.CheckOut
@import vantage.app.custody.Handling
@import vantage.app.custody.Logbook
@import vantage.app.custody.Statement
@import vantage.app.custody.web.Staff
@import vantage.app.production.Entry
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param Handling handling
@param String setUp
@param List<String> missing
@param String rig
@param List<Logbook.Line> log
!{String path = Tab.HANDLING.pathOf(object.number());}
!{CheckOut out = handling.checkOut();}
!{String bar = handling.barToLeavingWith(page.caller()).orElse("");}
!{Statement last = log.stream().filter(line -> line.event() == Logbook.Event.RETURNED).map(Logbook.Line::said).findFirst().orElse(null);}
!{Statement before = log.stream().filter(line -> line.event() == Logbook.Event.CHECKED_OUT).map(Logbook.Line::said).findFirst().orElse(null);}
<section class="card stack" id="custody">
  <div class="row spread">
    <h2>${page.t("custody.title")}</h2>
    <span class="badge ${out == null ? "" : "busy"}">${page.t(out == null ? "custody.inStore" : "custody.out")}</span>
  </div>
  <dl class="facts">
    <dt>${page.t("custody.location")}</dt><dd>${handling.location() == null ? page.t("custody.noLocation") : handling.location()}</dd>
    @if(!setUp.isEmpty() && object.status().waitsForTechnician())
      <dt>${page.t("custody.setUp")}</dt><dd><a href="${Tab.PLAN.pathOf(object.number())}">${setUp}</a></dd>
    @endif
    @if(out != null)
      <dt>${page.t("custody.holder")}</dt><dd>${out.holder()}</dd>
      <dt>${page.t("custody.since")}</dt><dd>${page.time(out.takenAt())}</dd>
      @if(!out.place().isEmpty())<dt>${page.t("custody.place")}</dt><dd>${out.place()}</dd>@endif
    @endif
    @if(before != null)<dt>${page.t("custody.before")}</dt><dd class="written">${before.words()}</dd>@endif
    @if(out == null && last != null)<dt>${page.t("custody.after")}</dt><dd class="written">${last.words()}</dd>@endif
  </dl>
  @if(!rig.isEmpty())
    <p class="notice busy" id="on-rig">${page.t("custody.onRig", rig)}</p>
    <a class="button primary large" href="${Tab.CAPTURE.pathOf(object.number())}">${page.t("custody.toCapture")}</a>
  @elseif(page.may(Role.TECHNICIAN) && object.status().waitsForTechnician() && (out != null || !bar.isEmpty()))
    <a class="button primary large" href="${Tab.CAPTURE.pathOf(object.number())}">${page.t("objects.toCapture")}</a>
    <a class="button large" href="${Tab.SCANS.pathOf(object.number())}">${page.t("objects.toScans")}</a>
  @endif
  @if(Staff.Members.read(page) && (out == null || rig.isEmpty()))
    @if(out != null)
      <form class="stack" method="post" action="${path}/return" data-confirm="${missing.isEmpty() ? null : page.t("shoot.return.confirm")}">
        @if(!missing.isEmpty())
          <div class="notice warn stack" id="outstanding">
            <strong>${page.t("shoot.missing")}</strong>
            <ul>@for(String sentence : missing)<li>${sentence}</li>@endfor</ul>
            <a href="${ObjectKey.ofNumber(object.number()).path()}/shoot">${page.t("shoot.open")}</a>
          </div>
        @endif
        <fieldset class="options">
          <legend>${page.t("custody.return.ask")}</legend>
          <label class="choice"><input type="radio" name="changed" value="false" required>${page.t("custody.return.same")}</label>
          <label class="choice"><input type="radio" name="changed" value="true">${page.t("custody.return.changed")}</label>
        </fieldset>
        <label class="field"><span>${page.t("custody.return.note")}</span><textarea name="note" rows="2" maxlength="2000"></textarea></label>
        <button class="large ${object.status().waitsForTechnician() && page.may(Role.TECHNICIAN) ? "" : "primary"}">${page.t("custody.return")}</button>
      </form>
    @elseif(bar.isEmpty())
      <form class="stack" method="post" action="${path}/check-out">
        <fieldset class="options">
          <legend>${page.t("custody.checkOut.ask")}</legend>
          <label class="choice"><input type="radio" name="damaged" value="false" required>${page.t("custody.checkOut.sound")}</label>
          <label class="choice"><input type="radio" name="damaged" value="true">${page.t("custody.checkOut.damaged")}</label>
        </fieldset>
        <label class="field"><span>${page.t("custody.checkOut.note")}</span><textarea name="note" rows="2" maxlength="2000"></textarea></label>
        <label class="field"><span>${page.t("custody.checkOut.place")}</span><input name="place" maxlength="200"></label>
        <button class="primary large">${page.t("custody.checkOut")}</button>
      </form>
    @else
      <p class="notice">${page.t("custody.barred")} ${bar}</p>
    @endif
  @endif
</section>

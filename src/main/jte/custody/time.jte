@import gg.jte.Content
@import vantage.app.custody.Activity
@import vantage.app.custody.Stint
@import vantage.app.custody.Timesheet
@import vantage.app.custody.web.Phrasing
@import vantage.app.custody.web.Staff
@import vantage.app.production.Entry
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@param Page page
@param Entry object
@param Timesheet.Spent spent
!{String path = ObjectKey.ofNumber(object.number()).path() + "/time";}
!{boolean running = spent.stints().stream().anyMatch(stint -> stint.state() == Stint.State.RUNNING && stint.personId().equals(page.caller().id()));}
!{Content activities = @`
  <label class="field grow"><span>${page.t("time.activity")}</span>
    <select name="activity">
      @for(Activity each : Activity.values())<option value="${each}" selected="${each == Activity.usualFor(page.caller())}">${page.name("activity", each)}</option>@endfor
    </select>
  </label>
`;}
<section class="card stack" id="time">
  <div class="row spread">
    <h2>${page.t("time.title")}</h2>
    <span class="total">${Phrasing.duration(spent.seconds(), page)}</span>
  </div>
  @if(running)
    <form class="stack" method="post" action="/time/pause"><button class="large">${page.t("time.pause")}</button></form>
  @elseif(Staff.Members.read(page))
    <form class="stack" method="post" action="${path}/start">
      <div class="row">${activities}</div>
      <button class="large">${page.t("time.start")}</button>
    </form>
  @endif
  @if(spent.stints().isEmpty())
    <p class="quiet">${page.t("time.none")}</p>
  @else
    <ul class="stints">
      @for(Stint stint : spent.stints())
        <li class="row">
          <div class="grow">
            @if(stint.state() == Stint.State.FORGOTTEN)
              <span class="badge warn">${page.t("time.forgotten")}</span>
            @else
              <strong>${Phrasing.duration(stint.secondsSoFar(), page)}</strong>
              @if(stint.state() == Stint.State.RUNNING)<span class="badge busy">${page.t("time.running")}</span>@endif
            @endif
            ${page.name("activity", stint.activity())}
            <p class="quiet">${page.t("custody.signed", stint.person(), page.time(stint.startedAt()))}</p>
            @for(Stint.Correction correction : stint.corrections())
              <p class="quiet">
                ${correction.secondsBefore() == null
                  ? page.t("time.set", Phrasing.duration(correction.secondsAfter(), page))
                  : page.t("time.changed", Phrasing.duration(correction.secondsBefore(), page), Phrasing.duration(correction.secondsAfter(), page))}
                <q>${correction.reason().words()}</q> ${Phrasing.signed(correction.reason(), page)}
              </p>
            @endfor
          </div>
          @if(stint.mayBeCorrectedBy(page.caller()))@template.custody.correct(page, stint)@endif
        </li>
      @endfor
    </ul>
  @endif
  @if(Staff.Members.read(page))
    <div class="row">
      @template.custody.ask(page = page, id = "add-time", action = path, opener = page.t("time.add"), title = page.t("time.add"),
        label = page.t("time.add.label"), button = page.t("ui.save"), fields = @`
        <div class="row">${activities}</div>
        @template.custody.duration(page = page, seconds = null)
      `)
    </div>
  @endif
</section>

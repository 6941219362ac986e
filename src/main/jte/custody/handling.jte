@import java.util.List
@import vantage.app.custody.Handling
@import vantage.app.custody.Logbook
@import vantage.app.custody.Timesheet
@import vantage.app.custody.web.Phrasing
@import vantage.app.custody.web.Staff
@import vantage.app.inventory.Prohibition
@import vantage.app.production.Entry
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
@param Timesheet.Spent spent
!{String path = Tab.HANDLING.pathOf(object.number());}
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.HANDLING, assets = "/css/limits.css /css/custody.css", aside = @`
  <a class="button" href="/labels?number=${page.encoded(object.number())}">${page.t("labels.one")}</a>
`, content = @`
  @template.custody.limits(page = page, handling = handling, editable = true)
  <div class="row">
    @if(handling.listed() && Staff.Members.read(page))
      @template.custody.ask(page = page, id = "restrict", action = path + "/restrict", opener = page.t("limits.add"), title = page.t("limits.add"),
        hint = page.t("limits.add.hint"), label = page.t("limits.add.label"), button = page.t("limits.add.button"), fields = @`
        <fieldset class="options">
          <legend>${page.t("limits.add.kind")}</legend>
          @for(Prohibition.Kind kind : Prohibition.Kind.values())
            @if(kind == Prohibition.Kind.UNREAD || !handling.forbids(kind))
              <label class="choice"><input type="radio" name="kind" value="${kind}" required>${page.name("limit", kind)}</label>
            @endif
          @endfor
        </fieldset>
      `)
    @endif
    @if(page.may(Role.CONSERVATOR))
      <button type="button" data-opens="advice">${page.t(handling.advice() == null ? "limits.advice.give" : "limits.advice.change")}</button>
      <dialog id="advice" aria-labelledby="advice-title">
        <form class="stack" method="post" action="${path}/advice">
          <h2 id="advice-title">${page.t("limits.advice")}</h2>
          <label class="field"><span>${page.t("limits.advice.label")}</span><textarea name="words" rows="4" maxlength="2000">${handling.advice() == null ? "" : handling.advice().words()}</textarea></label>
          <p class="quiet">${page.t("limits.advice.hint")}</p>
          <div class="row"><button class="primary">${page.t("ui.save")}</button><button type="button" data-closes>${page.t("ui.cancel")}</button></div>
        </form>
      </dialog>
    @endif
  </div>
  <div class="columns">
    @template.custody.whereabouts(page, object, handling, setUp, missing, rig, log)
    @template.custody.time(page, object, spent)
  </div>
  @if(!log.isEmpty())
    <h2>${page.t("custody.log")}</h2>
    <div class="table">
      <table>
        <thead><tr><th>${page.t("custody.log.when")}</th><th>${page.t("custody.log.what")}</th><th>${page.t("custody.log.note")}</th></tr></thead>
        <tbody>
        @for(Logbook.Line line : log)
          <tr>
            <td><span class="nowrap">${page.time(line.said().at())}</span><br><small>${line.said().who().isEmpty() ? page.t("custody.byImport") : line.said().who()}</small></td>
            <td>${page.name("custody.event", line.event())}@if(line.restriction() != null)<br><small>${Phrasing.of(line.restriction(), page)}</small>@endif</td>
            <td class="written">${line.said().words()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
`)

@import vantage.app.intake.Units
@import vantage.app.production.Entry
@import vantage.app.production.ScanDesk
@import vantage.app.production.Status
@import vantage.app.report.Wording
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param ScanDesk.Scans scans
!{String path = Tab.SCANS.pathOf(object.number()); var status = object.status(); boolean planned = status != Status.NOT_PLANNED && status != Status.ON_HOLD; boolean mayChange = page.may(Role.TECHNICIAN) && !status.isBusy();}
@template.objects.bench(page = page, object = object, part = "scans", content = @`
  @if(scans.files().isEmpty() && !mayChange)
    @template.ui.empty(title = page.t("scans.none"), text = page.t("scans.none.text"))
  @else
    <div class="${mayChange ? "with-side" : null}">
      <section class="card stack" aria-labelledby="scans">
        <h2 id="scans">${page.t("scans.count", scans.files().size())}</h2>
        @if(!scans.files().isEmpty())
          <form class="stack" method="post" action="${path}/remove">
            <ul class="lines files" tabindex="0" aria-labelledby="scans">
              @for(var file : scans.files())
                <li>
                  <a class="grow" href="${path}/original?name=${page.encoded(file.name())}" download>${file.name()}</a>
                  <small>${Wording.bytes(file.bytes())}</small>
                  @if(mayChange)<button name="name" value="${file.name()}" aria-label="${page.t("scans.removeOne", file.name())}" data-confirm="${page.t("scans.remove.confirm", file.name())}">${page.t("scans.remove")}</button>@endif
                </li>
              @endfor
            </ul>
            @if(mayChange && scans.files().size() > 1)
              <div class="row"><button formaction="${path}/clear" data-confirm="${page.t("scans.clear.confirm")}">${page.t("scans.clear")}</button></div>
            @endif
          </form>
        @endif
        @if(mayChange)
          @if(scans.guided())<p class="notice">${page.t("scans.guided")}</p>@endif
          @template.ui.upload(page = page, action = path, label = page.t("scans.add"), hint = page.t("scans.add.hint"), multiple = true)
          @if(!scans.guided())<p><a href="${ObjectKey.ofNumber(object.number()).path()}/shoot">${page.t("shoot.fromScans")}</a></p>@endif
        @endif
        <p class="quiet">${page.t("scans.unaltered")}</p>
      </section>
      @if(mayChange)
        <form class="card stack" method="post" action="${path}/process" data-confirm="${status.hasModel() || status.isOpenToChange() ? page.t(status == Status.APPROVED ? "scans.anew.confirm" : "scans.again.confirm") : null}">
          <h2>${page.t("scans.process.title")}</h2>
          @if(scans.mayHoldPhotographs())
            @template.objects.technique(page, scans)
          @endif
          @if(!scans.onlyPhotographs())
            <fieldset>
              <legend>${page.t("scans.units")}</legend>
              @for(Units units : Units.values())
                <label class="choice"><input type="radio" name="units" value="${units.symbol()}" checked="${units == scans.units()}" required>${page.name("scans.units", units)}</label>
              @endfor
              <label class="choice"><input type="radio" name="units" value=""><span>${page.t("scans.units.stated")}<small>${page.t("scans.units.stated.hint")}</small></span></label>
            </fieldset>
          @endif
          <button class="primary large" disabled="${scans.files().isEmpty() || !planned}">${page.t(status.hasScans() ? "scans.process.again" : "scans.process")}</button>
          <p class="quiet">${page.t(!planned ? "scans.process.unplanned" : scans.files().isEmpty() ? "scans.process.first" : "scans.process.hint")}</p>
        </form>
      @endif
    </div>
  @endif
  @if(page.may(Role.ADMINISTRATOR))
    <p><a href="${path}/erasure">${page.t("erasure.link")}</a></p>
  @endif
`)

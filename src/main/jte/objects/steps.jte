@import java.util.List
@import vantage.app.production.Entry
@import vantage.app.production.HandBacks
@import vantage.app.production.Status
@import vantage.app.report.Wording
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Entry object
@param List<HandBacks.Offer> offers
!{boolean mayChange = page.may(Role.TECHNICIAN) && object.status().isOpenToChange();}
@template.objects.bench(page = page, object = object, part = "steps", content = @`
  @if(offers.isEmpty())
    @template.ui.empty(title = page.t("scans.none"), text = page.t("steps.none.text"))
  @else
    <p class="lead">${page.t("steps.lead")}</p>
    @if(object.status() == Status.APPROVED && page.may(Role.TECHNICIAN))<p class="notice">${page.t("steps.approved")}</p>@endif
    @for(var offer : offers)
      !{var stage = offer.stage(); String path = ObjectKey.ofNumber(object.number()).path() + "/steps/" + stage;}
      <details class="card step" name="step" open="${page.parameter("step").equals(stage.name())}">
        <summary>${page.name("objects.stage", stage)}
          @if(offer.software() != null)<span class="badge busy">${page.t("steps.doneIn", offer.software())}</span>@endif
        </summary>
        @if(!offer.ready())
          <p class="quiet">${page.t("steps.unready")}</p>
        @else
          <div class="moves">
            <div class="stack">
              <h2 class="eyebrow">${page.t("steps.download")}</h2>
              <p>${page.name("steps.inputs", stage)}</p>
              <a class="button" href="${path}/inputs" download>${page.t("steps.download.button")}</a>
            </div>
            @if(mayChange)
              <div class="stack">
                <h2 class="eyebrow">${page.t("steps.upload")}</h2>
                <p>${page.name("steps.result", stage)}</p>
                @if(!offer.files().isEmpty())
                  <form method="post" action="${path}/remove">
                    <ul class="lines">
                      @for(var file : offer.files())
                        <li><span class="grow">${file.name()} <small>${Wording.bytes(file.bytes())}</small></span>
                          <button name="name" value="${file.name()}" aria-label="${page.t("scans.removeOne", file.name())}">${page.t("scans.remove")}</button></li>
                      @endfor
                    </ul>
                  </form>
                @endif
                @template.ui.upload(page = page, action = path + "/files", label = page.t("steps.add"), multiple = true)
              </div>
              <div class="stack">
                <form class="stack" method="post" action="${path}">
                  <h2 class="eyebrow">${page.t("steps.handBack")}</h2>
                  <label class="field"><span>${page.t("steps.software")}</span><input name="software" required maxlength="200" value="${offer.software()}"><small>${page.t("steps.software.hint")}</small></label>
                  <button class="primary" disabled="${offer.files().isEmpty()}">${page.t("steps.handBack.button")}</button>
                  <p class="quiet">${page.t("steps.handBack.hint")}</p>
                </form>
                @if(offer.software() != null)
                  <form class="stack" method="post" action="${path}/undo" data-confirm="${page.t("scans.again.confirm")}"><button>${page.t("steps.undo")}</button></form>
                @endif
              </div>
            @endif
          </div>
        @endif
      </details>
    @endfor
  @endif
`)

@import java.util.List
@import vantage.app.capture.live.Openings
@import vantage.app.custody.Handling
@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.rig.Drive
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@import vantage.rules.capture.Limits
@param Page page
@param Entry object
@param Handling handling
@param List<Double> sidesMm
@param String bar
@param boolean photographic
@param List<Openings.Offer> offers
!{var first = offers.stream().filter(offer -> offer.bar() == null).findFirst().orElse(null);}
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.CAPTURE, assets = "/css/limits.css /css/capture.css", content = @`
  @template.custody.limits(page = page, handling = handling)
  @if(photographic)
    <section class="card stack">
      <h2>${page.t("shoot.planned")}</h2>
      <p>${page.t("shoot.planned.text")}</p>
      <div class="row"><a class="button primary large" href="${ObjectKey.ofNumber(object.number()).path()}/shoot">${page.t("shoot.open")}</a></div>
    </section>
  @endif
  @if(!bar.isEmpty())
    @template.ui.empty(title = page.t("capture.barred"), text = bar)
  @elseif(!page.may(Role.TECHNICIAN))
    @template.ui.empty(title = page.t("capture.none"), text = page.t("capture.none.text"))
  @elseif(offers.isEmpty() && photographic)
    <p class="quiet">${page.t("shoot.planned.noRig")}</p>
  @elseif(offers.isEmpty())
    @template.ui.empty(title = page.t("rig.none"), text = page.t("capture.noRig"), action = @`<a class="button primary large" href="/rigs">${page.t("capture.toRigs")}</a>`)
  @else
    <form class="card stack opening" method="post" action="${Tab.CAPTURE.pathOf(object.number())}">
      <h2>${page.t("capture.begin.title")}</h2>
      @if(object.status().hasModel() || object.status() == Status.IN_DOUBT)
        <p class="notice">${page.t("capture.begin.again")}</p>
      @endif
      <fieldset>
        <legend>${page.t("capture.begin.rig")}</legend>
        <div class="rig-choices">
          @for(var offer : offers)
            !{Drive drive = offer.rig().drive();}
            <label class="choice">
              <input type="radio" name="rig" value="${offer.rig().id()}" required checked="${offer == first}" disabled="${offer.bar() != null}" data-by-hand="${!drive.takesViews()}">
              <span>
                <strong>${offer.rig().name()}</strong>
                <small>${offer.bar() != null ? offer.bar() : drive == Drive.PRACTICE ? page.name("rig.kind", offer.rig().kind()) : page.name("rig.drive", drive)}</small>
                @template.rig.presence(page, offer.station())
                @if(!drive.isSimulated())@template.rig.calibrated(page, offer.calibration())@endif
              </span>
            </label>
          @endfor
        </div>
      </fieldset>
      <div class="fields">
        <label class="field by-hand">
          <span>${page.t("capture.begin.width")}</span><input type="number" name="widthMm" min="0" step="any" inputmode="decimal">
          <small>${page.t("capture.begin.width.hint")}</small>
        </label>
        <label class="field by-hand">
          <span>${page.t("capture.begin.height")}</span><input type="number" name="heightMm" min="0" step="any" inputmode="decimal">
          @if(!sidesMm.isEmpty())<small>${page.t("capture.begin.listed", String.join(" × ", sidesMm.stream().map(side -> page.number(side, 0)).toList()))}</small>@endif
        </label>
        <label class="field">
          <span>${page.t("capture.begin.coverage")}</span>
          <select name="coverage">
            @for(double share : new double[] {0.8, 0.9, 0.95, 0.98})
              <option value="${share}" selected="${share == Limits.STANDARD.coverage()}">${page.percent(share)}</option>
            @endfor
          </select>
          <small>${page.t("capture.begin.coverage.hint")}</small>
        </label>
      </div>
      <div class="row"><button class="primary large" id="capture-begin" disabled="${first == null}">${page.t("capture.begin")}</button></div>
    </form>
  @endif
`)

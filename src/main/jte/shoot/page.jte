@import java.math.BigDecimal
@import java.util.function.DoubleFunction
@import vantage.app.custody.Handling
@import vantage.app.production.Entry
@import vantage.app.shoot.Shoot
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@import vantage.rules.Words
@import vantage.rules.camera.Plan
@import vantage.rules.camera.Way
@param Page page
@param Entry object
@param Handling handling
@param Shoot shoot
@param Plan plan
!{String path = ObjectKey.ofNumber(object.number()).path() + "/shoot"; var stated = shoot.stated(); var assumed = shoot.assignment();}
!{DoubleFunction<String> length = mm -> mm > 0 ? Words.length(mm) : null;}
!{DoubleFunction<String> plain = value -> value > 0 ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : null;}
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.CAPTURE, assets = "/css/limits.css /css/shoot.css", content = @`
  @template.custody.limits(page = page, handling = handling)
  @if(page.may(Role.TECHNICIAN))
    @template.ui.upload(page = page, action = path, label = page.t("shoot.add"), hint = page.t("shoot.add.hint"), multiple = true)
  @endif
  <div class="shoot">
    <div class="shoot-check" hx-get="${path}/check" hx-trigger="load" hx-swap="outerHTML">
      <p class="notice busy shoot-missing" role="status">${page.t("shoot.checking", shoot.files().size())}</p>
    </div>
    <section class="card stack shoot-plan" aria-labelledby="shoot-plan">
      <h2 id="shoot-plan">${page.t("shoot.plan", plan.count())}</h2>
      <ul class="shoot-parts">
        @for(var part : plan.parts())
          <li><strong>${part.outcome()}</strong><small>${part.reason()}</small></li>
        @endfor
      </ul>
      @if(page.may(Role.TECHNICIAN))
        <details>
          <summary>${page.t("shoot.brief")}</summary>
          <form class="stack" method="post" action="${path}/brief">
            <label class="field">
              <span>${page.t("shoot.way")}</span>
              <select name="way">
                @for(Way way : Way.values())
                  <option value="${way}" selected="${way == stated.way()}">${page.name("shoot.way", way)}</option>
                @endfor
              </select>
            </label>
            <div class="fields">
              <label class="field"><span>${page.t("shoot.size")}</span><input name="size" maxlength="100" value="${length.apply(stated.sizeMm())}" placeholder="${length.apply(assumed.sizeMm())}"></label>
              <label class="field"><span>${page.t("shoot.detail")}</span><input name="detail" maxlength="100" value="${length.apply(stated.detailMm())}" placeholder="${length.apply(assumed.detailMm())}"></label>
              <label class="field"><span>${page.t("shoot.megapixels")}</span><input type="number" name="megapixels" min="0" step="any" inputmode="decimal" value="${plain.apply(stated.megapixels())}"></label>
              <label class="field"><span>${page.t("shoot.focal")}</span><input type="number" name="focalMm" min="0" step="any" inputmode="decimal" value="${plain.apply(stated.focalMm())}"></label>
            </div>
            <p class="quiet">${page.t("shoot.brief.hint")}</p>
            <div class="row"><button class="primary">${page.t("shoot.brief.save")}</button></div>
          </form>
        </details>
      @endif
    </section>
  </div>
`)

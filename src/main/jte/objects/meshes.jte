@import java.util.List
@import vantage.app.intake.Units
@import vantage.app.web.Page
@param Page page
@param List<String> campaigns
@template.ui.page(page = page, title = page.t("meshes.title"), content = @`
  <header class="page-head">
    <div>
      <h1>${page.t("meshes.title")}</h1>
      <p class="lead">${page.t("meshes.lead")}</p>
    </div>
  </header>
  @if(campaigns.isEmpty())
    @template.ui.empty(title = page.t("objects.none"), text = page.t("objects.none.text"))
  @else
    <section class="card">
      @template.ui.upload(page = page, action = "/meshes", label = page.t("meshes.add"), hint = page.t("meshes.add.hint"), multiple = true, button = page.t("meshes.process"), fields = @`
        <label class="field"><span>${page.t("objects.campaign")}</span>
          <select name="campaign" required>
            @if(campaigns.size() > 1)<option value=""></option>@endif
            @for(String campaign : campaigns)<option value="${campaign}">${campaign}</option>@endfor
          </select>
        </label>
        <label class="field"><span>${page.t("meshes.units")}</span>
          <select name="units">
            <option value="">${page.t("scans.units.stated")}</option>
            @for(Units units : Units.values())<option value="${units.symbol()}">${page.name("scans.units", units)}</option>@endfor
          </select>
        </label>
      `)
    </section>
  @endif
`)

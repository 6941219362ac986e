@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Institution
@import vantage.app.plan.Money
@import vantage.app.web.Page
@import vantage.rules.Words
@param Page page
@param Outfitter.Outfit outfit
@param Institution institution
@template.ui.page(page = page, title = page.t("equipment.add"), assets = "/css/campaign.css", content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/equipment">${page.t("equipment.title")}</a></p>
      <h1>${page.t("equipment.add")}</h1>
      <p class="lead">${page.t("equipment.catalogue.lead")}</p>
    </div>
  </header>
  <form class="stack" method="post" action="/equipment/owned">
    <input type="hidden" name="version" value="${outfit.version()}">
    <div class="table">
      <table>
        <thead>
          <tr>
            <th class="tick nowrap">${page.t("equipment.own")}</th><th>${page.t("equipment.device")}</th><th>${page.t("equipment.reach")}</th><th class="figure spare">${page.t("equipment.key.price")}</th>
            <th class="tick"><span class="visually-hidden">${page.t("equipment.add")}</span></th>
          </tr>
        </thead>
        <tbody>
          @for(var each : institution.catalogue())
            !{var device = each.device();}
            !{boolean owned = !outfit.resources().owns().isEmpty() && institution.owns(each.id());}
            <tr>
              <td><input type="checkbox" name="device" value="${each.id()}" checked="${owned}" disabled="${owned}" aria-labelledby="device-${each.id()}"></td>
              <th id="device-${each.id()}">${device.name()}<small class="under">${page.name("campaign.technique", device.technique())}</small></th>
              <td>${page.t("campaign.range", Words.length(device.reach().smallestMm()), Words.length(device.reach().largestMm()))}<small class="under">${page.t("equipment.spacing", Words.length(device.reach().spacingMm()))}</small></td>
              <td class="figure spare">${each.price() == 0 ? "" : new Money(institution.rates().currency()).of(each.price())}</td>
              <td class="nowrap">
                @if(owned)
                  <span class="badge good">${page.t("equipment.listed")}</span>
                @else
                  <a class="button" href="/equipment/entry?part=COULD_RENT&amp;device=${each.id()}" aria-describedby="device-${each.id()}">${page.t("equipment.rent")}</a>
                @endif
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <div class="card row selection"><p class="grow quiet">${page.t("equipment.owned.later")}</p><button class="primary">${page.t("equipment.owned.add")}</button></div>
  </form>
  <form class="card toolbar" action="/equipment/entry">
    <label class="field grow"><span>${page.t("equipment.own.name")}</span><input name="name" required></label>
    <label class="field narrow"><span>${page.t("equipment.own.like")}</span>
      <select name="device">
        @for(var each : institution.catalogue())
          <option value="${each.id()}">${each.device().name()}</option>
        @endfor
      </select>
    </label>
    <div class="row">
      <button name="part" value="OWNS">${page.t("equipment.own")}</button>
      <button name="part" value="COULD_RENT">${page.t("equipment.rent")}</button>
    </div>
  </form>
`)

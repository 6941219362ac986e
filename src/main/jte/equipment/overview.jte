@import java.util.List
@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Institution
@import vantage.app.catalogue.Resources.Part
@import vantage.app.plan.Money
@import vantage.app.web.Page
@param Page page
@param Outfitter.Outfit outfit
@param Institution institution
!{var resources = outfit.resources();}
!{var currency = institution.rates().currency();}
@template.ui.page(page = page, title = page.t("equipment.title"), assets = "/css/campaign.css", content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/campaigns">${page.t("section.CAMPAIGNS")}</a></p>
      <h1>${page.t("equipment.title")}</h1>
      <p class="lead">${page.t("equipment.lead")}</p>
    </div>
  </header>
  <section class="card stack">
    <div class="row spread"><h2>${page.t("equipment.devices")}</h2><a class="button" href="/equipment/catalogue">${page.t("equipment.add")}</a></div>
    @if(resources.owns().isEmpty())
      <p class="notice">${page.t("equipment.devices.none", institution.catalogue().size())}</p>
    @endif
    @if(!resources.owns().isEmpty() || !resources.couldRent().isEmpty())
      <div class="table">
        <table class="flush">
          <thead>
            <tr>
              <th>${page.t("equipment.device")}</th><th>${page.t("equipment.held")}</th><th class="figure">${page.t("equipment.perHour")}</th>
              <th>${page.t("equipment.key.unavailable")}</th><th class="tick"><span class="visually-hidden">${page.t("equipment.change")}</span></th>
            </tr>
          </thead>
          <tbody>
            @for(Part part : List.of(Part.OWNS, Part.COULD_RENT))
              @for(int place = 0; place < resources.list(part).size(); place++)
                !{var each = (part == Part.OWNS ? institution.owned() : institution.rentable()).get(place);}
                <tr>
                  <th>${each.device().name()}<small class="under">${page.name("campaign.technique", each.device().technique())}</small></th>
                  <td>${part == Part.OWNS ? page.t("equipment.owned", each.count()) : page.t("equipment.rented", new Money(currency).of(each.rentPerDay()))}</td>
                  <td class="figure">${currency} ${page.number(each.costPerHour(), 2)}</td>
                  <td>${resources.list(part).get(place).get("unavailable")}</td>
                  <td><a class="button" href="/equipment/entry?part=${part}&amp;place=${place}" aria-label="${page.t("equipment.change.one", each.device().name())}">${page.t("equipment.change")}</a></td>
                </tr>
              @endfor
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  @template.equipment.people(page, resources, institution)
  <form class="card stack" method="post" action="/equipment/rates">
    <h2>${page.t("equipment.rates")}</h2>
    <input type="hidden" name="version" value="${outfit.version()}">
    <div class="fields">
      @template.equipment.text(page = page, key = "currency", values = resources.general(), usual = currency)
      @template.equipment.text(page = page, prefix = "rate.", key = "labour", values = resources.rates(), usual = page.number(institution.rates().labour(), 2))
      @template.equipment.text(page = page, prefix = "rate.", key = "specialist", values = resources.rates(), usual = page.number(institution.rates().specialist(), 2))
      @template.equipment.text(page = page, prefix = "rate.", key = "dollar", values = resources.rates())
    </div>
    @template.equipment.text(page = page, key = "closed", values = resources.general())
    <div class="row"><button class="primary">${page.t("equipment.rates.save")}</button></div>
  </form>
  @template.equipment.weights(page, outfit, institution)
`)

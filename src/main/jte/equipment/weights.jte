@import java.util.Locale
@import java.util.Map
@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Institution
@import vantage.app.web.Page
@import vantage.rules.delivery.Purpose
@import vantage.rules.technique.Criterion
@import vantage.rules.technique.Weights
@param Page page
@param Outfitter.Outfit outfit
@param Institution institution
<form class="card stack" method="post" action="/equipment/weights">
  <div>
    <h2>${page.t("equipment.weights")}</h2>
    <p class="lead">${page.t("equipment.weights.lead")}</p>
  </div>
  <input type="hidden" name="version" value="${outfit.version()}">
  <div class="table">
    <table class="flush weights">
      <thead>
        <tr>
          <th>${page.t("dossier.criterion")}</th>
          @for(Purpose purpose : Purpose.values())<th>${page.name("equipment.purpose", purpose)}</th>@endfor
        </tr>
      </thead>
      <tbody>
        @for(Criterion criterion : Criterion.values())
          <tr>
            <th>${page.name("campaign.criterion", criterion)}</th>
            @for(Purpose purpose : Purpose.values())
              <td>
                <input name="${purpose}.${criterion.spelling()}" inputmode="decimal" placeholder="${page.number(Weights.STANDARD.of(purpose, criterion), 2)}"
                       value="${outfit.resources().weights().getOrDefault(purpose.name().toLowerCase(Locale.ROOT), Map.of()).get(criterion.spelling())}"
                       aria-label="${page.name("campaign.criterion", criterion)}, ${page.name("equipment.purpose", purpose)}">
              </td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <div class="row"><button class="primary">${page.t("equipment.weights.save")}</button></div>
</form>

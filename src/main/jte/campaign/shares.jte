@import vantage.app.campaign.web.CampaignTab
@import vantage.app.plan.output.Digest
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@param Page page
@param Digest digest
!{var totals = digest.totals();}
<div class="columns">
  <section class="card stack">
    <div>
      <h2>${page.t("campaign.shares")}</h2>
      <p class="lead">${page.t("campaign.shares.lead", Phrases.hours(totals.handling().likely()), Phrases.hours(totals.capture().likely()), Phrases.hours(totals.processing().likely()))}</p>
    </div>
    <table class="flush">
      <thead><tr><th>${page.t("campaign.technique")}</th><th class="figure">${page.t("campaign.objects")}</th><th class="figure">${page.t("campaign.cost")}</th></tr></thead>
      <tbody>
        @for(var share : digest.shares())
          <tr>
            <th>${page.name("campaign.technique", share.technique())}<small class="under">${String.join("; ", share.setUps())}</small></th>
            <td class="figure">${page.number(share.totals().objects(), 0)}</td>
            <td class="figure">${digest.money().of(share.totals().cost().likely())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </section>
  <section class="card stack">
    <h2>${page.t("campaign.loads")}</h2>
    <table class="flush">
      <thead><tr><th>${page.t("campaign.loads.who")}</th><th class="figure">${page.t("campaign.hours")}</th><th>${page.t("campaign.loads.busy")}</th></tr></thead>
      <tbody>
        @for(var load : digest.loads())
          <tr>
            <th class="${load.device() ? "plain" : null}">${load.name()}</th>
            <td class="figure">${Phrases.hours(load.hours())}</td>
            <td><span class="meter busy"><progress max="1" value="${load.share()}" aria-hidden="true"></progress>${page.percent(load.share())}</span></td>
          </tr>
        @endfor
      </tbody>
    </table>
  </section>
</div>

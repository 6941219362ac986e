@import java.math.BigDecimal
@import java.util.Objects
@import vantage.app.campaign.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@param Page page
@param Situation situation
!{var terms = situation.terms();}
!{var address = CampaignTab.PLAN.pathOf(situation.campaign());}
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.SETTINGS, content = @`
  <section class="card columns">
    <div class="stack">
      <h2>${page.t("campaign.upload.again")}</h2>
      <ul class="points">
        <li>${page.t("campaign.again.matched")}</li>
        <li>${page.t("campaign.again.corrections")}</li>
        <li>${page.t("campaign.again.restrictions")}</li>
      </ul>
    </div>
    @template.campaign.upload(page = page, action = "/campaigns/spreadsheets?campaign=" + situation.campaign().id())
  </section>
  @if(situation.plan() != null)
    <div class="columns">
      <form class="card stack" method="post" action="${address}/limits">
        <h2>${page.t("campaign.limits")}</h2>
        <label class="field"><span>${page.t("campaign.budget", situation.plan().digest().currency())}</span>
          <input name="budget" inputmode="decimal" value="${terms.budget() == null ? "" : BigDecimal.valueOf(terms.budget()).stripTrailingZeros().toPlainString()}">
          <small>${page.t("campaign.budget.hint")}</small>
        </label>
        <div class="fields">
          <label class="field"><span>${page.t("campaign.start")}</span><input name="start" type="date" value="${terms.start().toString()}" required></label>
          <label class="field"><span>${page.t("campaign.deadline")}</span><input name="deadline" type="date" value="${Objects.toString(terms.deadline(), "")}"></label>
        </div>
        <div class="row"><button class="primary">${page.t("campaign.details.save")}</button></div>
      </form>
      <section class="card stack">
        <h2>${page.t("campaign.means")}</h2>
        @if(situation.ownEquipment() == null)
          <p>${page.t("campaign.means.shared")}</p>
          <div class="row"><a class="button" href="/equipment">${page.t("equipment.title")}</a></div>
        @else
          <p>${page.t("campaign.means.own", situation.ownEquipment())}</p>
          <form class="row" method="post" action="${address}/shared-equipment">
            <button>${page.t("campaign.means.share")}</button>
            <a href="/equipment">${page.t("equipment.title")}</a>
          </form>
        @endif
        <p class="quiet">${terms.rules().isEmpty() ? page.t("campaign.rules.none") : page.t("campaign.rules", String.join(", ", terms.rules().keySet()))}</p>
      </section>
    </div>
  @endif
`)

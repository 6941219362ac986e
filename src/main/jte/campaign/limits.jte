@import java.math.BigDecimal
@import java.util.Objects
@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@param Page page
@param Situation situation
!{var terms = situation.terms();}
!{var budget = terms.budget() == null ? "" : BigDecimal.valueOf(terms.budget()).stripTrailingZeros().toPlainString();}
!{var deadline = Objects.toString(terms.deadline(), "");}
<dialog id="limits" aria-labelledby="limits-title">
  <form class="stack" method="post" action="${CampaignTab.PLAN.pathOf(situation.campaign())}/limits">
    <h2 id="limits-title">${page.t("campaign.limits")}</h2>
    <label class="field"><span>${page.t("campaign.budget", situation.plan().digest().currency())}</span>
      <input name="budget" inputmode="decimal" value="${budget}">
      <small>${page.t("campaign.budget.hint")}</small>
    </label>
    <div class="fields">
      <label class="field"><span>${page.t("campaign.start")}</span><input name="start" type="date" value="${terms.start().toString()}" required></label>
      <label class="field"><span>${page.t("campaign.deadline")}</span><input name="deadline" type="date" value="${deadline}"></label>
    </div>
    <input type="hidden" name="shown.budget" value="${budget}">
    <input type="hidden" name="shown.start" value="${terms.start().toString()}">
    <input type="hidden" name="shown.deadline" value="${deadline}">
    <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button><button class="primary">${page.t("campaign.details.save")}</button></div>
  </form>
</dialog>

@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@param Page page
@param Situation situation
@param String againstRenaming
@param String againstDeleting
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
  @endif
  <div class="columns">
    <form class="card stack" method="post" action="${address}/name">
      <h2>${page.t("campaign.rename")}</h2>
      @if(againstRenaming == null)
        <label class="field"><span>${page.t("sheet.name")}</span>
          <input name="name" value="${situation.campaign().name()}" maxlength="200" dir="auto" required>
          <small>${page.t("sheet.name.hint")}</small>
        </label>
        <div class="row"><button>${page.t("campaign.rename")}</button></div>
      @else
        <p class="quiet">${page.t("campaign.rename.no")} ${againstRenaming}</p>
      @endif
    </form>
    <form class="card stack" method="post" action="${address}/deletion" data-confirm="${page.t("campaign.delete.sure", situation.campaign().name())}">
      <h2>${page.t("campaign.delete")}</h2>
      @if(againstDeleting == null)
        <p>${page.t("campaign.delete.text")}</p>
        <div class="row"><button class="danger">${page.t("campaign.delete")}</button></div>
      @else
        <p class="quiet">${page.t("campaign.delete.no")} ${againstDeleting}</p>
      @endif
    </form>
  </div>
`)

@import gg.jte.Content
@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@param Page page
@param Situation situation
@param CampaignTab tab
@param Content content
<%-- One of a campaign's pages. --%>
!{var campaign = situation.campaign();}
!{var plan = situation.plan();}
@template.ui.page(page = page, title = campaign.name() + " · " + page.name("campaign.tab", tab), assets = "/css/campaign.css /js/campaign.js", content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow">${page.t("campaign.one")}</p>
      <h1 dir="auto">${campaign.name()}</h1>
    </div>
    <div class="row">
      @template.campaign.phase(page, situation)
      @if(plan != null)
        <a class="button no-print" href="/campaigns/${campaign.id()}/workbook" download>${page.t("campaign.workbook")}</a>
        <a class="button no-print" href="/labels?campaign=${page.encoded(campaign.name())}">${page.t("labels.title")}</a>
      @endif
    </div>
  </header>
  <nav class="tabs" aria-label="${page.t("campaign.pages")}">
    @for(CampaignTab each : CampaignTab.values())
      <a href="${each.pathOf(campaign)}" aria-current="${each == tab ? "page" : null}">${page.name("campaign.tab", each)}@if(each == CampaignTab.PROBLEMS && plan != null && !plan.problems().isEmpty()) <span class="badge warn">${page.number(plan.problems().size(), 0)}</span>@endif</a>
    @endfor
  </nav>
  @if(situation.activity() != null)
    @template.campaign.activity(page, campaign, situation.activity())
  @elseif(situation.failure() != null)
    <p class="notice bad" role="alert"><strong>${page.t("campaign.failed")}</strong> ${situation.failure()}</p>
  @endif
  @if(plan != null || tab == CampaignTab.SETTINGS)
    ${content}
  @elseif(situation.activity() == null)
    @template.ui.empty(title = page.t("campaign.noPlan"), text = page.t("campaign.noPlan.text"), action = @`
      <a class="button primary" href="${CampaignTab.SETTINGS.pathOf(campaign)}">${page.t("campaign.upload.again")}</a>
    `)
  @endif
`)

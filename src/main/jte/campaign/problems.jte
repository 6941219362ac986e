@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Tab
@param Page page
@param Situation situation
@param Paged<Situation.Finding> findings
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.PROBLEMS, content = @`
  @if(situation.plan().problems().isEmpty())
    @template.ui.empty(title = page.t("campaign.problems.none"), text = page.t("campaign.problems.none.text"))
  @else
    <p class="lead">${page.t("campaign.problems.lead")}</p>
    @template.ui.search(page = page, label = page.t("campaign.problems.search"))
    @if(findings.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
    @else
      <div class="table">
        <table>
          <thead>
            <tr>
              <th>${page.t("campaign.problems.row")}</th><th>${page.t("campaign.object")}</th><th>${page.t("campaign.problems.one")}</th>
              <th class="tick"><span class="visually-hidden">${page.t("campaign.correct")}</span></th>
            </tr>
          </thead>
          <tbody>
            @for(var finding : findings.items())
              !{var number = finding.objectId();}
              <tr>
                <td>${finding.row()}<small class="under">${finding.column()}</small></td>
                <td>@if(number != null)<a class="nowrap" href="${Tab.PLAN.pathOf(number)}?campaign=${situation.campaign().id()}">${number}</a>@endif</td>
                <td>${finding.message()}</td>
                <td>@if(number != null)@template.campaign.correct(page, situation.campaign(), number)@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.ui.pager(page, findings)
      <dialog id="details" class="wide" aria-labelledby="details-title"></dialog>
    @endif
  @endif
`)

@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.live.Status
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<Situation> campaigns
!{boolean first = campaigns.total() == 0 && page.parameter("q").isEmpty();}
@template.ui.page(page = page, title = page.t("section.CAMPAIGNS"), assets = "/css/campaign.css", content = @`
  <header class="page-head">
    <div>
      <h1>${page.t("section.CAMPAIGNS")}</h1>
      <p class="lead">${page.t("campaign.list.lead")}</p>
    </div>
    <a class="button" href="/equipment">${page.t("equipment.title")}</a>
  </header>
  @if(!first)
    @if(campaigns.total() > 8 || !page.parameter("q").isEmpty())
      @template.ui.search(page = page, label = page.t("campaign.list.search"))
    @endif
    @if(campaigns.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
    @else
      <div class="table">
        <table>
          <thead>
            <tr>
              <th>${page.t("campaign.one")}</th><th>${page.t("campaign.standing")}</th><th>${page.t("campaign.objects")}</th>
              <th class="figure">${page.t("campaign.cost.left")}</th><th class="figure">${page.t("campaign.finish")}</th>
            </tr>
          </thead>
          <tbody>
            @for(Situation each : campaigns.items())
              !{var plan = each.plan();}
              !{var counts = each.roster().counts();}
              !{var finish = plan == null ? null : plan.digest().totals().finish();}
              <tr>
                <th><a href="${CampaignTab.PLAN.pathOf(each.campaign())}" dir="auto">${each.campaign().name()}</a></th>
                <td>@template.campaign.phase(page, each)</td>
                <td class="gauge">
                  @if(plan != null)
                    @template.campaign.strip(counts)
                    <small>${page.t("campaign.list.finished", counts.getOrDefault(Status.FINISHED, 0L), plan.lines().size())}</small>
                  @endif
                </td>
                <td class="figure">${finish == null ? "" : plan.digest().money().of(plan.digest().totals().cost().likely())}</td>
                <td class="figure">${finish == null ? "" : page.date(finish.likely())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.ui.pager(page, campaigns)
    @endif
  @endif
  <section class="card columns">
    <div class="stack">
      <h2>${page.t(first ? "campaign.new.first" : "campaign.new")}</h2>
      <ol class="steps">
        <li>${page.t("campaign.new.1")}</li>
        <li>${page.t("campaign.new.2")}</li>
        <li>${page.t("campaign.new.3")}</li>
      </ol>
    </div>
    @template.campaign.upload(page = page, action = "/campaigns/spreadsheets")
  </section>
`)

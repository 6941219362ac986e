@import java.util.List
@import java.util.stream.Stream
@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.catalogue.Institution
@import vantage.app.web.Page
@param Page page
@param Situation situation
@param Institution institution
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.WHAT_IF, content = @`
  !{var digest = situation.plan().digest();}
  !{var address = CampaignTab.WHAT_IF.pathOf(situation.campaign());}
  <p class="lead">${page.t("whatIf.lead")}</p>
  @for(String suggestion : digest.suggestions())
    <p class="notice">${suggestion}</p>
  @endfor
  <div class="table">
    <table>
      <thead>
        <tr>
          <th>${page.t("campaign.tab.WHAT_IF")}</th><th class="figure">${page.t("campaign.objects")}</th><th class="figure">${page.t("campaign.cost")}</th>
          <th class="figure">${page.t("campaign.finish")}</th><th>${page.t("whatIf.against")}</th>
        </tr>
      </thead>
      <tbody>
        <tr><th>${page.t("whatIf.plan")}</th>@template.campaign.outcome(page, digest, digest.totals())<td></td></tr>
        @for(var tried : situation.plan().whatIfs())
          <tr>
            <th>${tried.comparison().change()}<small class="under">${tried.comparison().remark()}</small></th>
            @template.campaign.outcome(page, digest, tried.comparison().totals())
            <td>${tried.difference()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <div class="columns">
    @template.campaign.question(page = page, address = address, kind = "BUDGET", label = page.t("whatIf.BUDGET", digest.currency()), control = @`<input name="value" inputmode="decimal" required>`)
    @template.campaign.question(page = page, address = address, kind = "DEADLINE", label = page.t("whatIf.DEADLINE"), control = @`<input name="value" type="date" min="${digest.limits().start().toString()}" required>`)
    @template.campaign.question(page = page, address = address, kind = "BUY", label = page.t("whatIf.BUY"), control = @`
      @template.campaign.devices(Stream.concat(institution.owned().stream(), institution.catalogue().stream().filter(each -> !institution.owns(each.id()))).toList())
    `)
    @if(institution.rentable().isEmpty())
      <div class="card"><strong>${page.t("whatIf.RENT")}</strong><p class="quiet">${page.t("whatIf.noRentals")} <a href="/equipment/catalogue">${page.t("equipment.add")}</a></p></div>
    @else
      @template.campaign.question(page = page, address = address, kind = "RENT", label = page.t("whatIf.RENT"), control = @`@template.campaign.devices(institution.rentable())`)
    @endif
    @template.campaign.question(page = page, address = address, kind = "LOSE_DEVICE", label = page.t("whatIf.LOSE_DEVICE"), control = @`@template.campaign.devices(institution.owned())`)
    @template.campaign.question(page = page, address = address, kind = "LOSE_PERSON", label = page.t("whatIf.LOSE_PERSON"), control = @`
      <select name="value">
        @for(var person : institution.people())
          <option value="${person.name()}">${person.name()}</option>
        @endfor
      </select>
    `)
  </div>
`)

@import vantage.app.campaign.live.Selection
@import vantage.app.campaign.live.Roster
@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.live.Status
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.catalogue.Institution
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Tab
@param Page page
@param Situation situation
@param Paged<Roster.Row> rows
@param Institution institution
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.OBJECTS, content = @`
  !{var money = situation.plan().digest().money();}
  !{var counts = situation.roster().counts();}
  !{var setUps = situation.roster().setUps();}
  !{var inCampaign = "?campaign=" + situation.campaign().id();}
  @template.ui.search(page = page, label = page.t("campaign.objects.search"), filters = @`
    <label class="field"><span>${page.t("campaign.standing")}</span>
      <select name="status">
        <option value="">${page.t("campaign.any")}</option>
        @for(Status status : Status.values())
          <option value="${status}" selected="${status.name().equals(page.parameter("status"))}">${page.name("campaign.status", status)} (${page.number(counts.getOrDefault(status, 0L), 0)})</option>
        @endfor
      </select>
    </label>
    <label class="field narrow"><span>${page.t("campaign.setUp")}</span>
      <select name="setUp">
        <option value="">${page.t("campaign.any")}</option>
        @for(var setUp : setUps.entrySet())
          <option value="${setUp.getKey()}" selected="${setUp.getKey().equals(page.parameter("setUp"))}">${setUp.getValue()}</option>
        @endfor
      </select>
    </label>
    <label class="field"><span>${page.t("campaign.order")}</span>
      <select name="order">
        @for(Selection.Order order : Selection.Order.values())
          <option value="${order}" selected="${order.name().equals(page.parameter("order"))}">${page.name("campaign.order", order)}</option>
        @endfor
      </select>
    </label>
  `)
  @if(!page.parameter("cause").isEmpty())
    <p class="notice">${page.t("campaign.objects.cause", page.parameter("cause"))} <a href="${page.with("cause", "")}">${page.t("campaign.objects.anyCause")}</a></p>
  @endif
  @if(rows.items().isEmpty())
    @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
  @else
    <div class="table">
      <table>
        <thead>
          <tr>
            <th class="tick"><input type="checkbox" data-select-all="object" aria-label="${page.t("ui.selectAll")}"></th>
            <th>${page.t("campaign.object")}</th><th>${page.t("campaign.standing")}</th><th>${page.t("campaign.how")}</th>
            <th class="figure spare">${page.t("campaign.cost")}</th><th class="spare">${page.t("campaign.when")}</th>
            <th class="tick"><span class="visually-hidden">${page.t("campaign.correct")}</span></th>
          </tr>
        </thead>
        <tbody>
          @for(var row : rows.items())
            !{var line = row.line();}
            !{var work = line.work();}
            <tr>
              <td><input type="checkbox" name="object" value="${line.id()}" aria-label="${page.t("ui.select", line.id())}"></td>
              <th><a href="${Tab.PLAN.pathOf(line.id()) + inCampaign}">${line.id()}</a><small class="under" dir="auto">${Phrases.cut(line.title(), 70)}</small></th>
              <td>@template.campaign.status(page, row.status())</td>
              <td class="prose">
                @if(work != null)
                  ${work.setUp()} @if(work.overridden())<span class="badge">${page.t("campaign.overridden")}</span>@endif
                @endif
                @if(row.status() == Status.ON_HOLD)
                  <small class="under">${situation.plan().holds().get(line.id())}</small>
                @elseif(line.state().needsAttention())
                  <span class="under">${line.cause()}</span><small class="under spare">${line.reason()}</small>
                @endif
              </td>
              <td class="figure spare">@if(work != null)${money.of(work.cost())}<small class="under">${page.t("campaign.hoursOf", Phrases.hours(work.hours()))}</small>@endif</td>
              <td class="nowrap spare">@if(line.booked() != null && row.status() != Status.FINISHED)${page.date(line.booked().firstDay())}<small class="under">${line.booked().person()}</small>@endif</td>
              <td>@template.campaign.correct(page, situation.campaign(), line.id())</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.ui.pager(page, rows)
    @template.campaign.bulk(page, situation, rows, institution)
    <dialog id="details" class="wide" aria-labelledby="details-title"></dialog>
  @endif
`)

@import java.util.List
@import java.util.Map
@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Paged<Entry> objects
@param Map<Status, Integer> counts
@param List<String> campaigns
!{boolean retriable = page.may(Role.MANAGER, Role.TECHNICIAN, Role.ADMINISTRATOR) && objects.items().stream().anyMatch(each -> each.status() == Status.FAILED);}
@template.ui.page(page = page, title = page.t("objects.title"), assets = "/css/objects.css", content = @`
  <header class="page-head">
    <div>
      <h1>${page.t("objects.title")}</h1>
      <p class="lead">${page.t("objects.lead")}</p>
    </div>
    @if(page.may(Role.TECHNICIAN) && !campaigns.isEmpty())<a class="button" href="/meshes">${page.t("meshes.title")}</a>@endif
  </header>
  @if(campaigns.isEmpty() && counts.values().stream().allMatch(count -> count == 0))
    @template.ui.empty(title = page.t("objects.none"), text = page.t("objects.none.text"), action = @`
      @if(page.may(Role.MANAGER))<a class="button primary" href="/campaigns">${page.t("objects.toCampaigns")}</a>@endif
    `)
  @else
    @if(counts.get(Status.FAILED) > 0 && !page.parameter("status").equals("FAILED"))
      <p class="notice bad"><a href="${page.with("status", Status.FAILED)}">${page.t("objects.incidents", counts.get(Status.FAILED))}</a></p>
    @endif
    @template.ui.search(page = page, label = page.t("objects.search"), filters = @`
      <label class="field"><span>${page.t("objects.stands")}</span>
        <select name="status">
          <option value="">${page.t("objects.anywhere")}</option>
          @for(Status status : Status.values())
            <option value="${status}" selected="${page.parameter("status").equals(status.name())}">${page.t("objects.counted", page.name("objects.status", status), counts.get(status))}</option>
          @endfor
        </select>
      </label>
      <label class="field"><span>${page.t("objects.campaign")}</span>
        <select name="campaign">
          <option value="">${page.t("objects.anyCampaign")}</option>
          @for(String campaign : campaigns)
            <option value="${campaign}" selected="${page.parameter("campaign").equals(campaign)}">${campaign}</option>
          @endfor
        </select>
      </label>
    `)
    @if(objects.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
    @else
      <form class="stack" method="post" action="/objects/retries">
        <div class="table">
          <table class="objects">
            <thead>
              <tr>
                @if(retriable)<th class="tick"><input type="checkbox" data-select-all="number" aria-label="${page.t("ui.selectAll")}"></th>@endif
                <th>${page.t("objects.number")}</th>
                <th>${page.t("objects.object")}</th>
                <th>${page.t("objects.campaign")}</th>
                <th>${page.t("objects.stands")}</th>
                <th>${page.t("objects.since")}</th>
              </tr>
            </thead>
            <tbody>
              @for(Entry object : objects.items())
                <tr>
                  @if(retriable)
                    <td>@if(object.status() == Status.FAILED)<input type="checkbox" name="number" value="${object.number()}" aria-label="${page.t("ui.select", object.number())}">@endif</td>
                  @endif
                  <th scope="row"><a href="${Tab.PROGRESS.pathOf(object.number())}">${object.number()}</a></th>
                  <td>${object.title()}</td>
                  <td>${object.campaign()}</td>
                  <td>
                    @template.objects.status(page, object.status())
                    @if(object.note() != null)<small>${object.note()}</small>@endif
                  </td>
                  <td class="quiet">@if(object.since() != null)${page.time(object.since())}@endif</td>
                </tr>
              @endfor
            </tbody>
          </table>
        </div>
        @if(retriable)<div class="row"><button>${page.t("objects.retryTicked")}</button></div>@endif
      </form>
    @endif
    @template.ui.pager(page, objects)
  @endif
`)

@import java.util.List
@import java.util.Map
@import vantage.app.production.Entry
@import vantage.app.publication.Derivatives
@import vantage.app.publication.Holding
@import vantage.app.publication.PublicAddresses
@import vantage.app.publication.Settings
@import vantage.app.publication.Status
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Tab
@param Page page
@param Paged<Holding> holdings
@param Map<Status, Integer> counts
@param List<Entry> underWay
@param List<String> campaigns
@param Settings settings
!{long preparing = underWay.stream().filter(object -> object.status().isBusy()).count();}
!{List<Status> statuses = List.of(Status.PUBLISHED, Status.EMBARGOED, Status.SENSITIVE, Status.WITHDRAWN);}
@template.ui.page(page = page, title = page.t("section.PUBLISHING"), assets = "/css/review.css /js/review-list.js", content = @`
  <header class="page-head">
    <div>
      <h1>${page.t("section.PUBLISHING")}</h1>
      <p class="lead">
        ${page.t("publishing.lead")}
        @if(settings.given())${page.t("publishing.harvest")} <code>${settings.publicAddress()}/oai</code>@endif
      </p>
    </div>
    <div class="row">
      <a class="button" href="${PublicAddresses.COLLECTION}">${page.t("publishing.publicPages")}</a>
      <a class="button" href="/publishing/export">${page.t("export.title")}</a>
      <a class="button" href="/publishing/check">${page.t("outside.link")}</a>
      <a class="button" href="/publishing/settings">${page.t("publishing.settings")}</a>
    </div>
  </header>
  @template.review.unset(page, settings)
  @if(settings.local())
    <p class="notice warn">${page.t("publishing.local")}</p>
  @endif
  !{boolean changing = preparing > 0 || holdings.items().stream().anyMatch(holding -> holding.tiers() == null);}
  <div id="holdings" class="stack" hx-get="${changing ? page.with("page", holdings.page()) : null}" hx-trigger="${changing ? "every 3s" : null}"
       hx-select="#holdings" hx-swap="outerHTML">
    @if(preparing > 0)
      <p class="notice busy">${page.t("publishing.preparing", preparing)} <a href="/objects?status=PUBLISHING">${page.t("campaign.showThem")}</a></p>
    @endif
    @for(Entry object : underWay)
      @if(!object.status().isBusy())
        <p class="notice bad">${page.t("publishing.failed", object.number())} <a href="${Tab.PROGRESS.pathOf(object.number())}">${page.t("publishing.failed.link")}</a></p>
      @endif
    @endfor
    @if(counts.isEmpty() && underWay.isEmpty())
      @template.ui.empty(title = page.t("publishing.empty"), text = page.t("publishing.empty.text"), action = @`
        <a class="button" href="/reviews">${page.t("section.REVIEWS")}</a>
      `)
    @elseif(!counts.isEmpty())
      <dl class="stats">
        @for(Status status : statuses)
          <div><dt><a href="/publishing?status=${status}">${page.name("publication", status)}</a></dt><dd>${page.number(counts.getOrDefault(status, 0), 0)}</dd></div>
        @endfor
      </dl>
      @template.ui.search(page = page, label = page.t("publishing.search"), filters = @`
        @template.review.campaigns(page, campaigns)
        <label class="field">
          <span>${page.t("publishing.status")}</span>
          <select name="status">
            <option value="">${page.t("reviews.any")}</option>
            @for(Status status : statuses)
              <option value="${status}" selected="${status.name().equals(page.parameter("status"))}">${page.name("publication", status)}</option>
            @endfor
          </select>
        </label>
      `)
      @if(holdings.items().isEmpty())
        @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
      @else
        <div class="stack">
          <div class="table">
            <table>
              <thead>
              <tr>
                @template.review.headings(page)
                <th>${page.t("publishing.status")}</th><th>${page.t("publishing.tiers")}</th>
                <th><span class="visually-hidden">${page.t("review.publicPage")}</span></th>
              </tr>
              </thead>
              <tbody>
              @for(Holding holding : holdings.items())
                <tr>
                  @template.review.row(page, holding.number(), holding.title(), holding.campaign(), Derivatives.SMALL_PICTURE)
                  <td>@template.review.status(page, holding)</td>
                  <td>${holding.tiers() == null ? page.t("publishing.updating") : holding.tiers().charAt(0) + " · " + holding.tiers().charAt(1)}</td>
                  <td class="figure">
                    @if(holding.status() == Status.PUBLISHED)
                      <a href="${new PublicAddresses("", holding.key()).page()}">${page.t("review.publicPage")}</a>
                    @endif
                  </td>
                </tr>
              @endfor
              </tbody>
            </table>
          </div>
          @template.review.selection(page = page, list = holdings)
        </div>
      @endif
      @template.ui.pager(page = page, paged = holdings)
    @endif
  </div>
`)

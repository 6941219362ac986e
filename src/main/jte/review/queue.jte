@import java.util.List
@import vantage.app.pipeline.bench.Results
@import vantage.app.publication.Settings
@import vantage.app.review.Queue
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.ontology.account.Field
@param Page page
@param Paged<Queue.Waiting> models
@param List<String> campaigns
@param Settings settings
!{boolean filtered = !(page.parameter("q") + page.parameter("campaign") + page.parameter("need")).isEmpty();}
@template.ui.page(page = page, title = page.t("section.REVIEWS"), assets = "/css/review.css /js/review-list.js", content = @`
  <header>
    <h1>${page.t("section.REVIEWS")}</h1>
    <p class="lead">${page.t("reviews.lead")}</p>
  </header>
  @template.review.unset(page, settings)
  @if(models.total() > 0 || filtered)
    @template.ui.search(page = page, label = page.t("reviews.search"), filters = @`
      @template.review.campaigns(page, campaigns)
      <label class="field">
        <span>${page.t("reviews.record")}</span>
        <select name="need">
          <option value="">${page.t("reviews.any")}</option>
          @for(Queue.Need need : Queue.Need.values())
            <option value="${need}" selected="${need.name().equals(page.parameter("need"))}">${page.name("reviews.need", need)}</option>
          @endfor
        </select>
      </label>
    `)
  @endif
  @if(models.items().isEmpty() && filtered)
    @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
  @elseif(models.total() == 0)
    @template.ui.empty(title = page.t("reviews.empty"), text = page.t("reviews.empty.text"), action = @`
      <a class="button" href="/publishing">${page.t("reviews.empty.link")}</a>
    `)
  @elseif(!models.items().isEmpty())
    <div class="stack">
      <div class="table">
        <table data-keeps-ticks>
          <thead>
          <tr>
            @template.review.headings(page)
            <th>${page.name("describe", Field.PLACE)}</th><th>${page.name("describe", Field.RIGHTS)}</th>
            <th>${page.t("publishing.status")}</th><th>${page.t("reviews.since")}</th>
          </tr>
          </thead>
          <tbody>
          @for(Queue.Waiting model : models.items())
            <tr>
              @template.review.row(page, model.number(), model.title(), model.campaign(), Results.THUMBNAIL)
              <td>${model.place()}</td>
              <td>@template.publication.rights(page, model.rights())</td>
              <td>@template.review.readiness(page, model)</td>
              <td class="quiet">${model.since() == null ? "" : page.time(model.since())}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @template.review.selection(page = page, list = models, more = @`
        <form method="post" action="/reviews/approve" data-for-selected>
          <button class="primary" data-confirm="${page.t("reviews.approve.confirm")}">${page.t("review.approve")}</button>
        </form>
      `)
    </div>
  @endif
  @template.ui.pager(page = page, paged = models)
`)

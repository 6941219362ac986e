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
  @if(models.items().isEmpty())
    @template.ui.empty(title = page.t(filtered ? "ui.nothingFound" : "reviews.empty"), text = page.t(filtered ? "ui.nothingFound.text" : "reviews.empty.text"))
  @else
    <div class="stack">
      <div class="table">
        <table>
          <thead><tr>@template.review.headings(page)<th>${page.t("reviews.record")}</th><th>${page.t("reviews.since")}</th></tr></thead>
          <tbody>
          @for(Queue.Waiting model : models.items())
            <tr>
              @template.review.row(page, model.number(), model.title(), model.campaign(), Results.THUMBNAIL)
              <td>
                @for(var fault : model.faults())
                  <span class="badge bad" title="${fault.message()}">
                    ${page.t("reviews.fault", Field.spelt(String.valueOf(fault.key())).map(field -> page.name("describe", field)).orElse(page.t("reviews.translations")))}
                  </span>
                @else
                  <span class="badge good">${page.t("review.fit")}</span>
                @endfor
              </td>
              <td class="quiet">${model.since() == null ? "" : page.time(model.since())}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @template.review.fix(page)
      <form class="row" method="post" action="/reviews/approve" data-for-selected>
        <span class="quiet">${page.t("reviews.selected")}</span>
        <button type="button" data-opens="fix">${page.t("reviews.fix")}</button>
        <button data-confirm="${page.t("reviews.approve.confirm")}">${page.t("review.approve")}</button>
      </form>
    </div>
  @endif
  @template.ui.pager(page = page, paged = models)
`)

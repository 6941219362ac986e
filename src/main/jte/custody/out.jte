@import java.time.Duration
@import java.time.Instant
@import vantage.app.custody.CheckOuts
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Tab
@param Page page
@param Paged<CheckOuts.Out> out
@template.ui.page(page = page, title = page.t("out.title"), assets = "/css/custody.css", content = @`
  <header class="page-head">
    <div><h1>${page.t("out.title")}</h1><p class="lead">${page.t("out.lead")}</p></div>
    <a class="button" href="/find">${page.t("ui.find")}</a>
  </header>
  @if(out.total() == 0 && page.parameter("q").isEmpty())
    @template.ui.empty(title = page.t("out.none"), text = page.t("out.none.text"))
  @else
    @template.ui.search(page = page, label = page.t("out.search"))
    @if(out.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
    @else
      <div class="table">
        <table>
          <thead><tr><th>${page.t("out.object")}</th><th>${page.t("custody.holder")}</th><th>${page.t("custody.since")}</th><th>${page.t("custody.place")}</th></tr></thead>
          <tbody>
          @for(CheckOuts.Out each : out.items())
            !{long days = Duration.between(each.checkOut().takenAt(), Instant.now()).toDays();}
            <tr>
              <td><a class="object" href="${Tab.HANDLING.pathOf(each.checkOut().number())}"><strong>${each.checkOut().number()}</strong> ${page.title(each.title())}</a></td>
              <td>${each.checkOut().holder()}</td>
              <td>${page.time(each.checkOut().takenAt())} @if(days > 0)<span class="badge warn">${page.t("out.days", days)}</span>@endif</td>
              <td>${each.checkOut().place()}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
    @template.ui.pager(page, out)
  @endif
`)

@import vantage.app.account.Audit.Entry
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<Entry> entries
@template.ui.page(page = page, title = page.t("audit.title"), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/accounts">${page.t("section.ACCOUNTS")}</a></p>
      <h1>${page.t("audit.title")}</h1>
      <p class="lead">${page.t("audit.lead")}</p>
    </div>
  </header>
  @template.ui.search(page = page, label = page.t("audit.search"))
  @if(entries.items().isEmpty())
    @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
  @else
    <div class="table">
      <table>
        <thead><tr><th>${page.t("audit.when")}</th><th>${page.t("audit.who")}</th><th>${page.t("audit.action")}</th><th>${page.t("audit.subject")}</th></tr></thead>
        <tbody>
        @for(Entry entry : entries.items())
          <tr>
            <td class="nowrap">${page.time(entry.doneAt())}</td>
            <td>${entry.who()}</td>
            <td>${entry.action()} @if(entry.refused())<span class="badge bad">${page.t("audit.refused")}</span>@endif</td>
            <td class="quiet">${entry.subject()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.ui.pager(page, entries)
`)

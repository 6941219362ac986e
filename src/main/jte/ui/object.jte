@import gg.jte.Content
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param String number
@param String title
@param Tab tab
@param String assets = ""
@param Content aside = null
@param Content content
<%-- One of an object's pages. The title may be missing. --%>
!{String heading = page.title(title);}
@template.ui.page(page = page, title = number + " · " + page.name("tab", tab), assets = assets, content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow number">${number}</p>
      <h1>${heading}</h1>
    </div>
    <div class="row">${aside}</div>
  </header>
  <nav class="tabs" aria-label="${page.t("ui.objectPages")}">
    @for(Tab each : Tab.values())
      <a href="${each.pathOf(number)}" aria-current="${each == tab ? "page" : null}">${page.name("tab", each)}</a>
    @endfor
  </nav>
  ${content}
`)

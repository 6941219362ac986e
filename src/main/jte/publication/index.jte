@import vantage.app.publication.Derivatives
@import vantage.app.publication.PublicAddresses
@import vantage.app.publication.Publications.Listed
@import vantage.app.publication.Settings
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Settings settings
@param Paged<Listed> found
@template.publication.frame(page = page, settings = settings, title = page.t("collection.title"), content = @`
  <header>
    <h1>${page.t("collection.title")}</h1>
    <p class="lead">${page.t("collection.lead")}</p>
  </header>
  @template.ui.search(page = page, label = page.t("collection.search"))
  @if(found.items().isEmpty() && page.parameter("q").isBlank())
    @template.ui.empty(title = page.t("collection.empty"), text = page.t("collection.empty.text"))
  @elseif(found.items().isEmpty())
    @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("collection.nothingFound"))
  @else
    <ul class="tiles exhibits">
      @for(Listed object : found.items())
        !{var addresses = new PublicAddresses("", object.key());}
        <li>
          <a class="card" href="${addresses.page()}">
            <img src="${addresses.of(Derivatives.SMALL_PICTURE)}" alt="" width="400" height="400" loading="lazy">
            <div>
              <h2>${page.title(object.title())}</h2>
              <p class="quiet">${object.number()}</p>
            </div>
          </a>
        </li>
      @endfor
    </ul>
  @endif
  @template.ui.pager(page = page, paged = found)
`)

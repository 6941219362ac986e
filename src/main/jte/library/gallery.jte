@import java.util.List
@import vantage.app.library.web.Tile
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<Tile> tiles
@param List<String> types
@param boolean empty
@template.ui.page(page = page, title = page.t("section.LIBRARY"), assets = "/css/library.css", content = @`
  <header class="page-head">
    <div><h1>${page.t("section.LIBRARY")}</h1><p class="lead">${page.t("library.lead")}</p></div>
    @if(!empty)<button type="button" class="primary" data-opens="by-scan">${page.t("library.byScan")}</button>@endif
  </header>
  @if(empty)
    @template.ui.empty(title = page.t("library.empty"), text = page.t("library.empty.text"))
  @else
    @template.ui.search(page = page, label = page.t("library.search"), filters = @`
      @if(!types.isEmpty())
        <label class="field"><span>${page.t("library.type")}</span>
          <select name="type">
            <option value="">${page.t("library.type.any")}</option>
            @for(String type : types)<option value="${type}" selected="${type.equals(page.parameter("type"))}">${type}</option>@endfor
          </select>
        </label>
      @endif
    `)
    @if(tiles.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
    @else
      <ul class="tiles">@for(Tile tile : tiles.items())@template.library.tile(tile = tile)@endfor</ul>
    @endif
    @template.ui.pager(page, tiles)
    <dialog id="by-scan" aria-labelledby="by-scan-title">
      <div class="stack">
        <h2 id="by-scan-title">${page.t("library.byScan")}</h2>
        @template.library.upload(page)
        <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button></div>
      </div>
    </dialog>
  @endif
`)

@import gg.jte.Content
@import java.util.List
@import vantage.app.production.Entry
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param String part
@param String assets = ""
@param Content content
<%-- The frame of the pages on which a technician works on the scans. --%>
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.SCANS, assets = ("/css/objects.css " + assets).strip(), aside = @`
  @template.objects.status(page, object.status())
`, content = @`
  @if(object.status().hasScans())
    <nav class="row parts" aria-label="${page.t("objects.parts")}">
      @for(String each : List.of("scans", "alignment", "photographs", "steps"))
        <a class="button" href="${ObjectKey.ofNumber(object.number()).path()}/${each}" aria-current="${each.equals(part) ? "page" : null}">${page.t("objects.part." + each)}</a>
      @endfor
    </nav>
  @endif
  @if(object.note() != null)
    <p class="notice warn note"><strong>${page.name("objects.now", object.status())}.</strong> ${object.note()}</p>
  @elseif(object.status().isBusy())
    <p class="notice busy">${page.t("objects.busy")}</p>
  @endif
  ${content}
`)

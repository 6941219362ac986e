@import java.util.List
@import vantage.app.production.Alignments
@import vantage.app.web.Page
@param Page page
@param String path
@param Alignments.Member scan
<section id="picker" class="card stack" aria-labelledby="picker-title" data-api="/api${path}/alignment" data-next="${path}" data-scan="${scan.name()}"
         data-count="${page.t("alignment.picked", "#")}" data-missed="${page.t("alignment.missed")}" data-no-graphics="${page.t("alignment.noGraphics")}">
  <h2 id="picker-title">${page.t("alignment.title", scan.name())}</h2>
  <p class="notice warn">@if(scan.picked())<strong>${page.t("alignment.tried")}</strong> @endif${scan.reason()}</p>
  <p>${page.t("alignment.how")}</p>
  <div class="sides">
    @for(String side : List.of("scan", "model"))
      <div class="stack" data-side="${side}">
        <h3>${page.t("alignment.side." + side)}</h3>
        <div class="stage" data-label="${page.t("alignment.side." + side)}. ${page.t("alignment.keys")}"><span class="sight"></span></div>
        <div class="row spread">
          <span role="status">${page.t("alignment.loading")}</span>
          <button type="button" disabled>${page.t("alignment.undo")}</button>
        </div>
      </div>
    @endfor
  </div>
  <p class="quiet">${page.t("ui.stageKeys")} ${page.t("alignment.keys")}</p>
  <div class="row" data-sending><button type="button" class="primary large" disabled>${page.t("alignment.send")}</button></div>
</section>

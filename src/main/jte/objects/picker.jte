@import vantage.app.production.Alignments
@import vantage.app.web.Page
@param Page page
@param String path
@param Alignments.Member scan
<section id="picker" class="card stack" aria-labelledby="picker-title" data-api="/api${path}/alignment" data-next="${path}" data-least="3" data-most="3" data-scan="${scan.name()}"
         data-count="${page.t("alignment.picked", "#")}" data-missed="${page.t("alignment.missed")}" data-no-graphics="${page.t("alignment.noGraphics")}">
  <h2 id="picker-title">${page.t("alignment.title", scan.name())}</h2>
  <p class="notice warn">@if(scan.picked())<strong>${page.t("alignment.tried")}</strong> @endif${scan.reason()}</p>
  <p>${page.t("alignment.how")}</p>
  <div class="sides">
    @template.objects.side(page, "scan")
    @template.objects.side(page, "model")
  </div>
  <p class="quiet">${page.t("ui.stageKeys")} ${page.t("alignment.keys")}</p>
  <div class="row" data-sending><button type="button" class="primary large" disabled>${page.t("alignment.send")}</button></div>
</section>

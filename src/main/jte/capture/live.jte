@import vantage.app.capture.live.CaptureStatus
@import vantage.app.custody.Handling
@import vantage.app.production.Entry
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param Handling handling
@param CaptureStatus capture
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.CAPTURE, assets = "/css/limits.css /css/capture.css /js/capture.js", content = @`
  <div class="capture" data-capture="${capture.id()}" data-offline="${page.t("capture.offline")}">
    @template.capture.parts(page, handling, capture)
    <p class="visually-hidden" role="status" id="capture-spoken"></p>
    <figure class="sketch">
      <div class="stage" data-label="${page.t("capture.stage")}" data-unavailable="${page.t("capture.stage.unavailable")}">
        <button type="button" id="capture-as-scanner" aria-pressed="false" hidden>${page.t("capture.stage.asScanner")}</button>
      </div>
      <figcaption class="key">
        @for(String layer : new String[] {"measured", "gaps", "predicted", "next"})
          <label class="choice"><input type="checkbox" data-layer="${layer}" checked>${page.t("capture.layer." + layer)}</label>
        @endfor
      </figcaption>
    </figure>
    <dialog id="capture-blocked" aria-labelledby="capture-blocked-title">
      <div class="stack">
        <h2 id="capture-blocked-title">${page.t("capture.blocked.title")}</h2>
        <form class="stack" method="post" action="/api/captures/${capture.id()}/skip">
          <input type="hidden" name="turn">
          @for(String usual : new String[] {"reach", "inTheWay", "risk"})
            <button class="large" name="reason" value="${page.t("capture.blocked." + usual)}">${page.t("capture.blocked." + usual)}</button>
          @endfor
        </form>
        <form class="toolbar" method="post" action="/api/captures/${capture.id()}/skip">
          <input type="hidden" name="turn">
          <label class="field grow"><span>${page.t("capture.blocked.other")}</span><input name="reason" maxlength="500" required></label>
          <button>${page.t("capture.blocked.send")}</button>
        </form>
        <button type="button" data-closes>${page.t("capture.blocked.cancel")}</button>
      </div>
    </dialog>
  </div>
`)

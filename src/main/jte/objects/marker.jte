@import java.util.List
@import vantage.app.production.Album
@import vantage.app.web.Page
@param Page page
@param String path
@param Album.Task task
<%-- The picking that photographs.js does for one task. --%>
!{String kind = task.kind().spelling(); boolean scale = task.kind() == Album.Task.Kind.SCALE;}
<section id="picker" class="card stack" aria-labelledby="picker-title" data-api="/api${path}/photographs" data-next="${path}" data-task="${kind}"
         data-photograph="${task.photograph()}" data-width="${task.width()}" data-height="${task.height()}" data-web-model="${task.onWebModel() ? path + "/files/web.glb" : null}" data-frame="${task.masterFromShown()}"
         data-least="${task.kind().least()}" data-most="${task.kind().most()}" data-count="${page.t("photographs.count." + kind, "#", task.kind().least())}"
         data-missed="${page.t("alignment.missed")}" data-no-graphics="${page.t("photographs.noGraphics")}" data-failed="${page.t("photographs.failed")}">
  <h2 id="picker-title">${page.t("photographs.title." + kind, task.photograph())}</h2>
  <p>${page.t("photographs.how." + kind)}</p>
  <div class="sides">
    @if(!scale)@template.objects.side(page, "photograph")@endif
    @if(task.kind() != Album.Task.Kind.CARD)@template.objects.side(page, "model")@endif
  </div>
  <p class="quiet">${page.t("ui.stageKeys")} ${page.t("alignment.keys")}</p>
  <div class="row sending" data-sending>
    @if(scale)
      <label class="field"><span>${page.t("photographs.distance")}</span><input inputmode="decimal" autocomplete="off" size="8"></label>
      <label class="field"><span>${page.t("viewer.measure.unit")}</span>
        <select>@for(String unit : List.of("mm", "cm", "m", "in"))<option>${unit}</option>@endfor</select>
      </label>
    @endif
    <button type="button" class="primary large" disabled>${page.t("photographs.send." + kind)}</button>
  </div>
</section>

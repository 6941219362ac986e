@import java.util.List
@import vantage.app.intake.Key
@import vantage.app.production.ScanDesk
@import vantage.app.web.Page
@param Page page
@param ScanDesk.Scans scans
<%-- What photographs need to be told, as fields of the form that starts the processing. --%>
!{var said = scans.settings();}
<details class="technique" open="${scans.onlyPhotographs() || !said.isEmpty()}">
  <summary>${page.t("scans.photographs")}</summary>
  <div class="stack">
    <label class="field"><span>${page.t("scans.technique")}</span>
      <select name="${Key.METHOD.spelling()}">
        <option value="">${page.t("scans.technique.open")}</option>
        @for(String technique : List.of("photogrammetry", "photometric-stereo", "shape-from-focus"))
          <option value="${technique}" selected="${technique.equals(said.get(Key.METHOD.spelling()))}">${page.t("scans.technique." + technique)}</option>
        @endfor
      </select>
    </label>
    @if(!scans.onlyPhotographs())
      <label class="choice"><input type="checkbox" name="${Key.COLOUR_FROM.spelling()}" value="photographs" checked="${said.containsKey(Key.COLOUR_FROM.spelling())}"><span>${page.t("scans.colour")}<small>${page.t("scans.colour.hint")}</small></span></label>
    @endif
    <p class="quiet">${page.t("scans.oneViewpoint")}</p>
    @for(Key key : List.of(Key.OBJECT_WIDTH, Key.PIXEL_SIZE, Key.FOCUS_STEP))
      <label class="field"><span>${page.name("scans.key", key)}</span><input name="${key.spelling()}" value="${said.get(key.spelling())}" placeholder="${page.name("scans.example", key)}" autocomplete="off"></label>
    @endfor
    <label class="field"><span>${page.t("scans.order")}</span>
      <select name="${Key.FOCUS_ORDER.spelling()}">
        <option value="">${page.t("scans.order.open")}</option>
        @for(String order : List.of("near-first", "far-first"))
          <option value="${order}" selected="${order.equals(said.get(Key.FOCUS_ORDER.spelling()))}">${page.t("scans.order." + order)}</option>
        @endfor
      </select>
    </label>
  </div>
</details>

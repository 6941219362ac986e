@import vantage.app.rig.Stations
@import vantage.app.web.Page
@param Page page
@param Stations.Presence station
@if(station != null)
  <span class="badge ${station.connected() ? "good" : "bad"}">${station.connected() ? page.t("rig.station.connected") : page.t("rig.station.lost")}</span>
@endif

@import vantage.app.web.Page
@import vantage.ontology.account.Surface
@param Page page
@param Surface surface
<%-- How much of a model was measured, in sentences. --%>
@if(surface.filling() == Surface.Filling.UNKNOWN)
  ${page.t("surface.unknown")}
@elseif(surface.filledShare() == 0)
  ${page.t("surface.allMeasured")}
@else
  !{double filled = Math.ceil(1000 * surface.filledShare()) / 10;}
  ${page.t(surface.filling() == Surface.Filling.PREDICTED ? "surface.predicted" : "surface.smooth", page.number(100 - filled, 1), page.number(filled, 1))}
@endif
@if(surface.photography() != null)
  !{var photography = surface.photography();}
  ${page.t("surface.route." + photography.route(), photography.used())}
  @if(photography.unseenShare() > 0)${page.t("surface.unseen", page.number(Math.ceil(1000 * photography.unseenShare()) / 10, 1))}@endif
@endif
@if(surface.partial())
  ${page.t("surface.partial")}
@endif

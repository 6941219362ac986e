@import vantage.app.publication.Holding
@import vantage.app.publication.Status
@import vantage.app.web.Page
@param Page page
@param Holding holding
!{Status status = holding.status();}
<span class="badge ${status == Status.PUBLISHED ? "good" : status == Status.EMBARGOED ? "busy" : status == Status.SENSITIVE ? "warn" : ""}">
  ${status == Status.EMBARGOED ? page.t("publication.embargoedUntil", page.date(holding.embargoUntil())) : page.name("publication", status)}
</span>

@import vantage.app.production.Status
@import vantage.app.production.web.Tones
@import vantage.app.web.Page
@param Page page
@param Status status
<span class="badge ${Tones.of(status)}">${page.name("objects.status", status)}</span>

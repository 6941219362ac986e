@import vantage.app.campaign.live.Status
@import vantage.app.web.Page
@param Page page
@param Status status
<span class="badge standing ${status}">${page.name("campaign.status", status)}</span>

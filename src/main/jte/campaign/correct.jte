@import vantage.app.campaign.Campaign
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Campaign campaign
@param String number
<%-- Fetches the object's form into the page's dialog with the id "details". --%>
<button hx-get="${Tab.PLAN.pathOf(number)}/details?campaign=${campaign.id()}" hx-target="#details" aria-label="${page.t("campaign.correct.one", number)}">${page.t("campaign.correct")}</button>

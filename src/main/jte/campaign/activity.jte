@import vantage.app.campaign.live.Activity
@import vantage.app.campaign.Campaign
@import vantage.app.web.Page
@param Page page
@param Campaign campaign
@param Activity activity
<%-- Asks for itself again until the work is done. --%>
@if(activity == null)
  <p class="notice good" role="status" data-planned>${page.t("campaign.activity.done")} <a href="">${page.t("campaign.activity.show")}</a></p>
@else
  <div class="notice busy" hx-get="/campaigns/${campaign.id()}/activity" hx-trigger="every 1s" hx-swap="outerHTML">
    <label class="field"><span>${page.name("campaign.activity", activity.kind())}</span><progress max="1" value="${activity.share()}"></progress></label>
    <p class="quiet">${page.t("campaign.activity.text")}</p>
  </div>
@endif

@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.web.Page
@param Page page
@param Situation situation
!{var counts = situation.roster().counts();}
<div>
  @template.campaign.strip(counts)
  <ul class="key">
    @for(var count : counts.entrySet())
      <li><i class="standing ${count.getKey()}"></i><a href="${CampaignTab.OBJECTS.pathOf(situation.campaign())}?status=${count.getKey()}">${page.name("campaign.status", count.getKey())}</a> <strong>${page.number(count.getValue(), 0)}</strong></li>
    @endfor
  </ul>
</div>

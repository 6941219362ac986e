@import vantage.app.campaign.live.Situation
@import vantage.app.web.Page
@import vantage.processes.Phase
@param Page page
@param Situation situation
!{var phase = situation.phase();}
@if(situation.activity() != null)
  <span class="badge busy">${page.t("campaign.busy")}</span>
@else
  <span class="badge ${phase == Phase.COMPLETE || phase == Phase.DIGITISING ? "good" : phase == Phase.AWAITING_APPROVAL ? "warn" : "bad"}">${page.name("campaign.phase", phase)}</span>
@endif

@import vantage.app.campaign.live.Dossier
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Dossier dossier
@for(var correction : dossier.corrections())
  @if(correction.conflictsWith(dossier.imported()))
    !{var detail = correction.detail();}
    <form class="notice warn stack" method="post" action="${Tab.PLAN.pathOf(correction.objectId())}/details">
      <input type="hidden" name="campaign" value="${dossier.campaign().id()}">
      <p><strong>${page.name("campaign.detail", detail)}.</strong> ${page.t("dossier.conflict", correction.who(), correction.typed(), detail.of(dossier.imported()))}</p>
      <div class="row">
        <button name="${detail}" value="${correction.typed()}">${page.t("dossier.conflict.keep")}</button>
        <button name="${detail}" value="${detail.of(dossier.imported())}">${page.t("dossier.conflict.take")}</button>
      </div>
    </form>
  @endif
@endfor

@import java.util.List
@import vantage.app.campaign.live.Dossier
@import vantage.app.inventory.Detail
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Dossier dossier
!{var number = dossier.item().id();}
<form class="stack" method="post" action="${Tab.PLAN.pathOf(number)}/details">
  <div>
    <h2 id="details-title">${page.t("campaign.correct.one", number)}</h2>
    <p class="lead">${dossier.row() != null && dossier.row().line().state().needsAttention() ? dossier.row().line().reason() : page.t("campaign.details.lead")}</p>
  </div>
  @if(!dossier.item().care().unreadRestrictions().isEmpty())
    <p class="notice">${page.t("campaign.details.unread")} <a href="${Tab.HANDLING.pathOf(number)}">${page.t("tab.HANDLING")}</a></p>
  @endif
  <input type="hidden" name="campaign" value="${dossier.campaign().id()}">
  <div class="fields">
    @for(Detail detail : Detail.values())
      !{var text = dossier.textOf(detail);}
      !{var correction = dossier.correctionOf(detail).orElse(null);}
      !{var choices = detail == Detail.PURPOSE ? List.of("research", "conservation", "web", "reassembly") : detail == Detail.COLOUR ? List.of("yes", "no") : null;}
      <label class="field ${detail == Detail.DESCRIPTION ? "whole" : ""}"><span>${page.name("campaign.detail", detail)}</span>
        @if(choices != null)
          <select name="${detail}">
            <option value="">${page.t("campaign.unstated")}</option>
            @for(String choice : choices)
              <option value="${choice}" selected="${choice.equals(detail.of(dossier.item()))}">${page.t("campaign.choice." + choice)}</option>
            @endfor
          </select>
          !{text = detail.of(dossier.item());}
        @elseif(detail == Detail.DESCRIPTION || text.contains("\n"))
          <textarea name="${detail}" rows="2" dir="auto">${text}</textarea>
        @else
          <input name="${detail}" value="${text}" dir="auto">
        @endif
        <small>${correction == null ? choices != null ? "" : page.name("campaign.detail.hint", detail) : page.t("campaign.details.corrected", correction.who(), detail.of(dossier.imported()))}</small>
      </label>
      <input type="hidden" name="shown.${detail}" value="${text}">
    @endfor
  </div>
  <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button><button class="primary">${page.t("campaign.details.save")}</button></div>
</form>

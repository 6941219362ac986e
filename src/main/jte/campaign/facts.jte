@import java.util.List
@import vantage.app.campaign.live.Dossier
@import vantage.app.inventory.Detail
@import vantage.app.inventory.Prohibition
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Dossier dossier
!{var item = dossier.item();}
!{var prohibitions = Prohibition.in(item.care());}
<section class="card stack">
  <h2>${page.t("dossier.facts")}</h2>
  <dl class="facts">
    @for(Detail detail : List.of(Detail.DIMENSIONS, Detail.MATERIAL, Detail.FINISH, Detail.WEIGHT, Detail.PURPOSE, Detail.FINEST_DETAIL, Detail.COLOUR, Detail.PRIORITY, Detail.LOCATION))
      @if(detail == Detail.DIMENSIONS || detail == Detail.MATERIAL || !detail.of(item).isEmpty())
        <dt>${page.name("campaign.detail", detail)}</dt>
        <dd>
          @if(detail == Detail.DIMENSIONS)@template.campaign.size(page, item)@elseif(detail == Detail.MATERIAL)@template.campaign.material(page, item)@else${detail.of(item)}@endif
          @if(dossier.correctionOf(detail).isPresent())<span class="badge">${page.t("dossier.corrected")}</span>@endif
          @if(detail == Detail.DIMENSIONS || detail == Detail.MATERIAL)<small class="under" dir="auto">${detail.of(item)}</small>@endif
        </dd>
      @endif
    @endfor
    <dt><a href="${Tab.HANDLING.pathOf(item.id())}">${page.t("sheet.meaning.RESTRICTIONS")}</a></dt>
    <dd>@if(prohibitions.isEmpty())${page.t("dossier.unrestricted")}@else@template.campaign.prohibitions(page, prohibitions)@endif</dd>
  </dl>
  @if(page.may(Role.MANAGER))
    <div class="row">@template.campaign.correct(page, dossier.campaign(), item.id())</div>
    <dialog id="details" class="wide" aria-labelledby="details-title"></dialog>
  @endif
</section>

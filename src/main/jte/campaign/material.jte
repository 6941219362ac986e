@import java.util.stream.Collectors
@import vantage.app.inventory.Item
@import vantage.app.inventory.Material
@import vantage.app.web.Page
@param Page page
@param Item item
!{var materials = item.materials();}
@if(materials.unknown() != null)<span class="badge warn">${page.t("campaign.unknown")}</span>@else${materials.named().stream().map(Material::name).collect(Collectors.joining(", "))} (${materials.mainly().stream().map(each -> page.name("campaign.finish", each)).collect(Collectors.joining(", "))})@endif

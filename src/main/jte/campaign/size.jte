@import java.util.stream.Collectors
@import vantage.app.inventory.Item
@import vantage.app.web.Page
@param Page page
@param Item item
!{var sides = item.dimensions().sidesMm();}
@if(sides.isEmpty())<span class="badge warn">${page.t("campaign.unknown")}</span>@else<span class="nowrap">${page.t("campaign.centimetres", sides.stream().map(side -> page.number(side / 10, side < 10 ? 2 : 1)).collect(Collectors.joining(" × ")))}</span>@endif

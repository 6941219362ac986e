@import java.util.List
@import java.util.Map
@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Resources
@import vantage.app.catalogue.Resources.Part
@import vantage.app.web.Page
@param Page page
@param Outfitter.Outfit outfit
@param Part part
@param Integer place
@param Map<String, String> entry
!{var usual = Resources.usualFor(entry);}
!{var title = entry.getOrDefault("name", entry.containsKey("like") ? entry.get("device") : usual.getOrDefault("name", entry.get("device")));}
@template.equipment.entry(page = page, outfit = outfit, part = part, place = place, title = title, content = @`
  @for(String key : List.of("device", "like", "name"))
    <input type="hidden" name="key.${key}" value="${entry.get(key)}">
  @endfor
  <div class="fields">
    @if(part == Part.COULD_RENT)
      @template.equipment.text(page = page, key = "per day", values = entry, required = true)
    @endif
    @template.equipment.text(page = page, key = "count", values = entry, usual = "1")
    @template.equipment.text(page = page, key = "price", values = entry)
    @if(part == Part.OWNS)
      @template.equipment.text(page = page, key = "per hour", values = entry)
    @endif
  </div>
  @template.equipment.text(page = page, key = "unavailable", values = entry)
  <details open="${entry.containsKey("like") || usual.isEmpty()}">
    <summary>${page.t("equipment.abilities")}</summary>
    <div class="stack">
      <p class="quiet">${page.t("equipment.abilities.lead")}</p>
      <div class="fields">
        @for(var choice : Resources.CHOICES.entrySet())
          @template.equipment.choice(page, choice.getKey(), choice.getValue(), entry, usual.get(choice.getKey()))
        @endfor
      </div>
      <div class="fields">
        @for(String key : Resources.MEASURES)
          @template.equipment.text(page = page, key = key, values = entry, usual = usual.get(key))
        @endfor
      </div>
    </div>
  </details>
`)

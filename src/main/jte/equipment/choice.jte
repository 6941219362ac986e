@import java.util.Map
@import vantage.app.files.Spellings
@import vantage.app.web.Page
@import java.util.List
@param Page page
@param String key
@param List<String> choices
@param Map<String, String> values
@param String usual
!{var typed = values.getOrDefault(key, "").replaceFirst("(?i)^true$", "yes").replaceFirst("(?i)^false$", "no");}
!{var chosen = Spellings.typedAs(typed, choices, each -> each).orElse("");}
<label class="field"><span>${page.t("equipment.key." + key)}</span>
  <select name="key.${key}">
    <option value="">${usual == null ? page.t("campaign.unstated") : page.t("equipment.usual", page.t("equipment.value." + usual))}</option>
    @for(String choice : choices)
      <option value="${choice}" selected="${choice.equals(chosen)}">${page.t("equipment.value." + choice)}</option>
    @endfor
  </select>
</label>

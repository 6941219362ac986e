@import java.util.Map
@import vantage.app.web.Page
@param Page page
@param String key
@param Map<String, String> values
@param String prefix = "key."
@param String usual = null
@param boolean required = false
<%-- One value of an institution's file. What holds while it is empty is shown in grey. --%>
!{var words = key.replace(' ', '-');}
<label class="field"><span>${page.t("equipment.key." + words)}</span>
  <input name="${prefix + key}" value="${values.get(key)}" placeholder="${usual}" required="${required}">
  <small>${page.t("equipment.hint." + words)}</small>
</label>

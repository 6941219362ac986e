@import java.math.BigDecimal
@import vantage.app.web.Page
@param Page page
@param String name
@param Double value
@param boolean required = false
<label class="field">
  <span>${page.t("rig." + name)}</span>
  <input type="number" name="${name}" min="0" step="any" required="${required}"
         value="${value == null ? null : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()}">
  <small>${page.t("rig." + name + ".hint")}</small>
</label>

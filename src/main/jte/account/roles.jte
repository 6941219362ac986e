@import java.util.Set
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Set<Role> ticked
@param Role fixed = null
<fieldset>
  <legend>${page.t("account.roles")}</legend>
  @for(Role role : Role.values())
    <label class="choice">
      <input type="checkbox" name="roles" value="${role}" checked="${ticked.contains(role) || role == fixed}" disabled="${role == fixed}">
      <span>${page.name("role", role)} <small>${page.name("role.does", role)}</small></span>
    </label>
  @endfor
</fieldset>

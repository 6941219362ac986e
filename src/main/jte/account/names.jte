@import vantage.app.web.Page
@param Page page
<label class="field"><span>${page.t("account.name")}</span><input name="name" maxlength="200" required></label>
<label class="field"><span>${page.t("account.signIn")}</span>
  <input name="signIn" maxlength="200" autocapitalize="none" autocomplete="off" required></label>

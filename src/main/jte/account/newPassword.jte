@import vantage.app.account.Passwords
@import vantage.app.web.Page
@param Page page
<label class="field"><span>${page.t("account.newPassword")}</span>
  <input name="password" type="password" autocomplete="new-password" minlength="${Passwords.SHORTEST}" required>
  <small>${page.t("account.newPassword.hint", Passwords.SHORTEST)}</small></label>
<label class="field"><span>${page.t("account.again")}</span>
  <input name="again" type="password" autocomplete="new-password" required></label>

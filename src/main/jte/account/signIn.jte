@import vantage.app.web.Page
@param Page page
@param String problem
@param String singleSignOn
@param boolean fresh
@template.ui.entrance(page = page, title = page.t("signIn.title"), content = @`
  @if(fresh)
    <p class="notice">${page.t("signIn.fresh")}</p>
  @endif
  @if(!problem.isEmpty())
    <p class="notice bad" role="alert">${page.t("signIn.problem." + problem)}</p>
  @endif
  <form class="stack" method="post" action="/sign-in">
    <input type="hidden" name="_csrf" value="${page.csrfToken()}">
    <label class="field"><span>${page.t("account.signIn")}</span>
      <input name="username" autocomplete="username" autocapitalize="none" required autofocus></label>
    <label class="field"><span>${page.t("account.password")}</span>
      <input name="password" type="password" autocomplete="current-password" required></label>
    <button class="primary">${page.t("signIn.title")}</button>
  </form>
  @if(!singleSignOn.isEmpty())
    <a class="button" href="${singleSignOn}">${page.t("signIn.institution")}</a>
  @endif
  <p class="quiet">${page.t("signIn.forgotten")}</p>
`)

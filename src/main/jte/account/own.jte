@import java.util.List
@import vantage.app.account.Account
@import vantage.app.account.Tokens.Token
@import vantage.app.web.Page
@param Page page
@param Account account
@param List<Token> tokens
@param String secret
@template.ui.page(page = page, title = page.t("own.title"), content = @`
  <header class="page-head">
    <div><p class="eyebrow">${page.t("own.title")}</p><h1>${account.name()}</h1><p class="lead">${page.t("own.signsInAs", account.signIn())}</p></div>
    <div class="row">@template.account.badges(page, account)</div>
  </header>
  @if(!secret.isEmpty())
    <div class="notice good" role="status"><p>${page.t("own.tokens.made")}</p><code class="secret">${secret}</code></div>
  @endif
  <div class="columns">
    <section class="card stack">
      <h2>${page.t("own.tokens")}</h2>
      <p>${page.t("own.tokens.lead")} <a href="/v3/api-docs">${page.t("own.tokens.api")}</a></p>
      @template.account.tokens(page, tokens, "/me")
      <form class="toolbar" method="post" action="/me/tokens">
        <label class="field grow"><span>${page.t("own.tokens.purpose")}</span><input name="purpose" maxlength="200" required></label>
        <button>${page.t("own.tokens.make")}</button>
      </form>
    </section>
    @if(account.hasPassword())
      <form class="card stack" method="post" action="/me/password">
        <h2>${page.t("account.password")}</h2>
        <label class="field"><span>${page.t("own.password.current")}</span>
          <input name="current" type="password" autocomplete="current-password" required></label>
        @template.account.newPassword(page)
        <div class="row"><button>${page.t("own.password.change")}</button></div>
      </form>
    @endif
  </div>
`)

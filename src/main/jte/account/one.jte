@import java.util.List
@import vantage.app.account.Account
@import vantage.app.account.Invitations
@import vantage.app.account.Tokens.Token
@import vantage.app.web.Page
@param Page page
@param Account account
@param List<Token> tokens
@param String link
@template.ui.page(page = page, title = account.name(), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/accounts">${page.t("section.ACCOUNTS")}</a></p>
      <h1>${account.name()}</h1>
      <p class="lead">${page.t("own.signsInAs", account.signIn())}</p>
    </div>
  </header>
  @if(!link.isEmpty())
    <div class="notice good" role="status">
      <p>${page.t("accounts.link.made", account.name(), Invitations.LIFE.toDays())}</p><code class="secret">${link}</code>
    </div>
  @endif
  <div class="columns">
    <form class="card stack" method="post" action="/accounts/${account.id()}">
      <input type="hidden" name="shown" value="${account.fingerprint()}">
      <label class="field"><span>${page.t("account.name")}</span><input name="name" value="${account.name()}" maxlength="200" required></label>
      @template.account.roles(page = page, ticked = account.roles())
      <label class="choice"><input type="checkbox" name="active" value="true" checked="${account.active()}">
        <span>${page.t("accounts.active")} <small>${page.t("accounts.active.hint")}</small></span></label>
      <div class="row"><button class="primary">${page.t("ui.save")}</button></div>
    </form>
    <div class="stack">
      <form class="card stack" method="post" action="/accounts/${account.id()}/link">
        <h2>${page.t("account.password")}</h2>
        <p>${page.t("accounts.link.lead")}</p>
        <div class="row"><button>${page.t("accounts.link.make")}</button></div>
      </form>
      <section class="card stack">
        <h2>${page.t("own.tokens")}</h2>
        @template.account.tokens(page, tokens, "/accounts/" + account.id())
      </section>
    </div>
  </div>
`)

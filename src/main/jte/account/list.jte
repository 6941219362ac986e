@import java.util.Set
@import vantage.app.account.Account
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param Paged<Account> accounts
@template.ui.page(page = page, title = page.t("section.ACCOUNTS"), content = @`
  <header class="page-head">
    <div><h1>${page.t("section.ACCOUNTS")}</h1><p class="lead">${page.t("accounts.lead")}</p></div>
    <div class="row">
      <a class="button" href="/erasures">${page.t("erasures.title")}</a>
      <a class="button" href="/accounts/audit">${page.t("audit.title")}</a>
    </div>
  </header>
  <div class="with-side">
    <div>
      @template.ui.search(page = page, label = page.t("accounts.search"))
      @if(accounts.items().isEmpty())
        @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"))
      @else
        <div class="table">
          <table>
            <thead><tr><th>${page.t("account.name")}</th><th>${page.t("account.roles")}</th><th>${page.t("accounts.state")}</th></tr></thead>
            <tbody>
            @for(Account account : accounts.items())
              <tr>
                <td><a href="/accounts/${account.id()}">${account.name()}</a><br><small class="quiet">${account.signIn()}</small></td>
                <td>@template.account.badges(page, account)</td>
                <td>${page.t(!account.active() ? "accounts.closed" : account.hasPassword() ? "accounts.open" : "accounts.noPassword")}</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
      @template.ui.pager(page, accounts)
    </div>
    <form class="card stack" method="post" action="/accounts">
      <h2>${page.t("accounts.add")}</h2>
      @template.account.names(page)
      @template.account.roles(page = page, ticked = Set.of())
      <div class="row"><button class="primary">${page.t("accounts.add.button")}</button></div>
    </form>
  </div>
`)

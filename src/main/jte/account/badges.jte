@import vantage.app.account.Account
@import vantage.app.web.Page
@param Page page
@param Account account
@for(var role : account.roles())
  <span class="badge">${page.name("role", role)}</span>
@endfor

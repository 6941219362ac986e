@import java.util.List
@import vantage.app.account.Tokens.Token
@import vantage.app.web.Page
@param Page page
@param List<Token> tokens
@param String owner
@for(Token token : tokens)
  <form class="row spread" method="post" action="${owner}/tokens/${token.id()}/revoke" data-confirm="${page.t("own.tokens.sure", token.purpose())}">
    <span>${token.purpose()}<br><small class="quiet">${page.t("own.tokens.madeAt", page.time(token.madeAt()))}</small></span>
    <button class="danger">${page.t("own.tokens.revoke")}</button>
  </form>
@else
  <p class="quiet">${page.t("own.tokens.none")}</p>
@endfor

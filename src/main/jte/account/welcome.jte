@import java.util.Set
@import vantage.app.account.Invitations.Invitation
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Invitation invitation
@template.ui.entrance(page = page, title = page.t("welcome.title"), forms = true, content = @`
  <form class="stack" method="post" action="${page.path()}">
    @if(invitation.account() == null)
      <p>${page.t("welcome.first")}</p>
      @template.account.names(page)
      @template.account.roles(page = page, ticked = Set.of(Role.MANAGER, Role.TECHNICIAN, Role.REGISTRAR), fixed = Role.ADMINISTRATOR)
    @else
      <p>${page.t("welcome.invited", invitation.account().name(), invitation.account().signIn())}</p>
    @endif
    @template.account.newPassword(page)
    <button class="primary">${page.t("welcome.begin")}</button>
  </form>
`)

@import vantage.app.publication.Closure
@import vantage.app.publication.PublicAddresses
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
!{Closure.Cause cause = page.given(Closure.Cause.class);}
@if(cause != null)
  <div id="closure" class="notice warn stack">
    <p><strong>${page.t("closure.title")}</strong> ${page.t("closure.why", page.time(cause.backedUpAt()))}</p>
    @if(page.may(Role.REGISTRAR, Role.ADMINISTRATOR))
      <p>
        ${page.t("closure.check")}
        <a href="${page.may(Role.REGISTRAR) ? "/publishing?status=PUBLISHED" : PublicAddresses.COLLECTION}">${page.t("closure.list")}</a>
      </p>
      <form method="post" action="/publishing/reopen" data-confirm="${page.t("closure.end.sure")}"><button>${page.t("closure.end")}</button></form>
    @else
      <p>${page.t("closure.ask")}</p>
    @endif
  </div>
@endif

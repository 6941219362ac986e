@import vantage.app.custody.web.Staff
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param boolean begun
@if(!begun && page.may(Role.MANAGER))
  @template.ui.empty(title = page.t("tasks.first"), text = page.t("tasks.first.text"), action = @`<a class="button primary" href="/campaigns">${page.t("tasks.first.button")}</a>`)
@elseif(!Staff.Members.read(page))
  @template.ui.empty(title = page.t("tasks.none"), text = page.t("tasks.none.ADMINISTRATOR"), action = @`<a class="button" href="/accounts">${page.t("section.ACCOUNTS")}</a>`)
@else
  <div class="empty">
    <h2>${page.t("tasks.none")}</h2>
    @for(Role role : Role.values())
      @if(role != Role.ADMINISTRATOR && page.may(role))<p>${page.name("tasks.none", role)}</p>@endif
    @endfor
    @if(page.may(Role.MANAGER))<a class="button" href="/tasks?whose=OTHERS">${page.t("tasks.oversee")}</a>@endif
  </div>
@endif

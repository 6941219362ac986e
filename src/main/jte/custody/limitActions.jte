@import gg.jte.Content
@import vantage.app.custody.Handling
@import vantage.app.custody.web.Phrasing
@import vantage.app.custody.web.Staff
@import vantage.app.inventory.Prohibition
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param String number
@param Handling.Limit limit
@param String id
!{String path = Tab.HANDLING.pathOf(number);}
!{String name = Phrasing.of(limit.restriction(), page);}
!{Content which = @`<input type="hidden" name="kind" value="${limit.restriction().kind()}"><input type="hidden" name="words" value="${limit.restriction().words()}">`;}
<div class="row">
  @if(page.may(Role.CONSERVATOR))
    @if(limit.query() != null)
      @template.custody.ask(page = page, id = id + "-keep", action = path + "/referrals/" + limit.query().id(), opener = page.t("limits.keep"),
        title = page.t("limits.keep.title", name), label = page.t("limits.keep.label"), button = page.t("limits.keep"))
    @endif
    @template.custody.ask(page = page, id = id + "-lift", action = path + "/lift", opener = page.t("limits.lift"), title = page.t("limits.lift.title", name),
      hint = page.t(limit.restriction().kind() == Prohibition.Kind.UNREAD ? "limits.lift.words" : "limits.lift.hint"),
      label = page.t("limits.lift.label"), button = page.t("limits.lift.button"), fields = which)
  @elseif(limit.query() == null && Staff.Members.read(page))
    @template.custody.ask(page = page, id = id + "-query", action = path + "/query", opener = page.t("limits.query"), title = page.t("limits.query.title", name),
      hint = page.t("limits.query.hint"), label = page.t("limits.query.label"), button = page.t("limits.query.button"), fields = which)
  @endif
</div>

@import vantage.app.custody.Handling
@import vantage.app.custody.Referral
@import vantage.app.custody.web.Phrasing
@import vantage.app.custody.web.Staff
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Handling handling
@param boolean editable = false
<%-- What a person must know before they touch an object. It belongs at the top of a page, and needs /css/limits.css. --%>
!{boolean free = handling.limits().isEmpty() && handling.hold() == null && handling.changes().isEmpty() && handling.advice() == null && handling.notes() == null;}
<section class="limits stack ${!handling.listed() ? "busy" : free ? "good" : "warn"}" aria-labelledby="limits-title">
  <h2 id="limits-title">${page.t(!handling.listed() ? "limits.unknown" : free ? "limits.none" : "limits.title")}</h2>
  @if(!handling.listed())
    <p>${page.t("limits.unknown.text")}</p>
  @endif
  @if(!handling.limits().isEmpty())
    <ul>
      @for(int at = 0; at < handling.limits().size(); at++)
        !{Handling.Limit limit = handling.limits().get(at);}
        <li class="row">
          <svg viewBox="0 0 24 24" width="40" height="40" aria-hidden="true"><circle cx="12" cy="12" r="10"/><path d="M5 5l14 14"/></svg>
          <div class="grow">
            <strong>${Phrasing.of(limit.restriction(), page)}</strong>
            <p>${page.name("limit.meaning", limit.restriction().kind())}</p>
            @if(limit.reason() == null)
              <p class="quiet">${page.t("limits.fromInventory")}</p>
            @else
              <p class="quiet">@if(!limit.reason().words().equals(limit.restriction().words()))<q>${limit.reason().words()}</q> @endif${Phrasing.signed(limit.reason(), page)}</p>
            @endif
            @if(limit.query() != null)
              <p><span class="badge busy">${page.t("limits.queriedBy", limit.query().who())}</span> <q>${limit.query().remark()}</q></p>
            @endif
          </div>
          @if(editable)
            @template.custody.limitActions(page = page, number = handling.number(), limit = limit, id = "limit-" + at)
          @endif
        </li>
      @endfor
    </ul>
  @endif
  @if(handling.advice() != null)
    <div>
      <h3>${page.t("limits.advice")}</h3>
      <p class="written">${handling.advice().words()}</p>
      <p class="quiet">${Phrasing.signed(handling.advice(), page)}</p>
    </div>
  @endif
  @if(handling.notes() != null)
    <div>
      <h3>${page.t("limits.fromInventory")}</h3>
      <p class="written" dir="auto">${handling.notes()}</p>
    </div>
  @endif
  @for(Referral change : handling.changes())
    <div class="notice bad row">
      <div class="grow">
        <strong>${page.t("limits.changed")}</strong>
        <p class="written">${change.remark()}</p>
        <p class="quiet">${page.t("custody.signed", change.who(), page.time(change.raisedAt()))}</p>
      </div>
      @if(editable && page.may(Role.CONSERVATOR))
        @template.custody.ask(page = page, id = "change-" + change.id(), action = Tab.HANDLING.pathOf(handling.number()) + "/referrals/" + change.id(),
          opener = page.t("limits.examine"), title = page.t("limits.examine"), label = page.t("limits.examine.label"), button = page.t("ui.save"))
      @endif
    </div>
  @endfor
  @if(handling.hold() != null)
    <p><strong>${page.t("limits.hold")}</strong> ${handling.hold()}</p>
  @endif
  @if(!editable)
    <p class="row spread">
      <span>${handling.checkOut() == null ? page.t("custody.notOut") : page.t("custody.outWith", handling.checkOut().holder(), page.time(handling.checkOut().takenAt()))}</span>
      @if(handling.checkOut() == null && handling.barToLeavingWith(page.caller()).isEmpty() && Staff.Members.read(page))
        <a class="button" href="${Tab.HANDLING.pathOf(handling.number())}#custody">${page.t("custody.checkOut")}</a>
      @endif
    </p>
  @endif
</section>

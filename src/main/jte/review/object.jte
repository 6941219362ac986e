@import java.util.List
@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.publication.PublicAddresses
@import vantage.app.publication.Settings
@import vantage.app.publication.Turn
@import vantage.app.review.Review
@import vantage.app.review.web.ReviewForm
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@import vantage.ontology.account.Field
@param Page page
@param Entry object
@param Review review
@param Settings settings
!{String path = Tab.REVIEW.pathOf(object.number());}
!{var holding = review.holding();}
!{boolean registrar = page.may(Role.REGISTRAR);}
!{boolean deciding = registrar && review.awaitsVerdict();}
!{boolean published = holding.status() == vantage.app.publication.Status.PUBLISHED;}
!{String title = review.sheet().written().title();}
@template.ui.object(page = page, number = object.number(), title = title, tab = Tab.REVIEW,
    assets = "/css/viewer.css /css/review.css /js/viewer.js" + (registrar ? " /js/review.js" : ""), aside = @`
  @if(review.awaitsVerdict())
    <span class="badge busy">${page.name("objects.status", Status.TO_REVIEW)}</span>
  @endif
  @if(holding.digitisationId() != null)
    @template.review.status(page, holding)
  @endif
  @if(published)
    <a class="button" href="${new PublicAddresses("", holding.key()).page()}">${page.t("review.publicPage")}</a>
  @endif
`, content = @`
  @template.review.unset(page, settings)
  @if(review.status() == Status.SENT_BACK)
    <p class="notice warn">${page.t("review.wasSentBack", String.valueOf(review.note()))}</p>
  @elseif(review.status() == Status.PUBLISHING)
    <p class="notice busy">${page.t("review.preparing")}</p>
  @elseif(review.status() == Status.FAILED)
    <p class="notice bad">${page.t("review.failed")} <a href="${Tab.PROGRESS.pathOf(object.number())}">${page.name("tab", Tab.PROGRESS)}</a></p>
  @endif
  @if(review.awaitsVerdict() && holding.digitisationId() != null)
    <p class="notice busy">${page.t("review.replaces")}</p>
  @endif
  <form class="stack review-form" method="post" action="${path}">
    <input type="hidden" name="version" value="${review.sheet().version()}">
    <input type="hidden" name="accessShown" value="${ReviewForm.accessShown(holding)}">
    @if(deciding)
      <input type="hidden" name="model" value="${review.model().sha256()}">
      <input type="hidden" name="turn" value="${review.turn().toString()}">
    @endif
    <div class="with-side">
      @template.publication.viewer(page = page, title = object.number(), model = path + "/web.glb", surface = review.surface(),
          turn = review.turn(), turnable = deciding)
      <div class="stack findings">
        <section class="card stack">
          <h2>${page.t("review.model")}</h2>
          <p>@template.publication.surface(page, review.surface())</p>
          @if(!review.concerns().isEmpty())
            <ul class="remarks">@for(String concern : review.concerns())<li class="warn">${concern}</li>@endfor</ul>
          @endif
          <dl class="facts">
            <dt>${page.t(review.turn().equals(Turn.NONE) ? "surface.size" : "review.sizeUnturned")}</dt>
            <dd>@template.publication.size(page, review.surface())</dd>
            <dt>${page.t(review.surface().photography() == null ? "surface.scans" : "surface.files")}</dt><dd>${page.number(review.scans(), 0)}</dd>
          </dl>
        </section>
        @template.review.checks(page, review)
      </div>
      <fieldset class="description" disabled="${!registrar}">
        @template.review.description(page, review, settings.language())
      </fieldset>
      <fieldset class="stack" disabled="${!registrar}">
        <section class="card stack">
          <h2>${page.t("review.rights")}</h2>
          @for(Field field : List.of(Field.RIGHTS, Field.OBJECT_RIGHTS, Field.CREDIT))
            @template.review.field(page = page, field = field, value = review.sheet().written().get(field), findings = review.findings())
          @endfor
        </section>
        <section class="card stack">
          <h2>${page.t("access.title")}</h2>
          @template.review.access(page, holding.access(), holding.embargoUntil())
        </section>
      </fieldset>
    </div>
    @if(registrar)
      <div class="card row verdict no-print">
        <p class="grow quiet">
          <strong data-unsaved hidden>${page.t("review.unsaved")}</strong>
          ${page.t(published ? "review.live" : deciding ? "review.approve.hint" : "review.private")}
        </p>
        <button class="${deciding ? null : "primary"}">${page.t(deciding ? "review.saveAndCheck" : "ui.save")}</button>
        @if(deciding)
          <button type="button" data-opens="send-back">${page.t("review.sendBack")}</button>
          <button class="primary" formaction="${path}/approve">${page.t("review.approve")}</button>
        @endif
      </div>
    @endif
  </form>
  @if(deciding)
    <dialog id="send-back" aria-labelledby="send-back-title">
      <form class="stack" method="post" action="${path}/send-back">
        <h2 id="send-back-title">${page.t("review.sendBack.title")}</h2>
        <label class="field">
          <span>${page.t("review.sendBack.reason")}</span>
          <textarea name="reason" rows="4" required></textarea>
          <small>${page.t("review.sendBack.hint")}</small>
        </label>
        <div class="row">
          <button class="primary">${page.t("review.sendBack.do")}</button>
          <button type="button" data-closes>${page.t("ui.cancel")}</button>
        </div>
      </form>
    </dialog>
  @endif
`)

@import vantage.app.library.web.Outcome
@import vantage.app.web.Page
@import vantage.engine.retrieve.Kind
@import vantage.rules.search.Resemblance
@param Page page
@param Outcome outcome
@param String begin = null
<%-- A search as it stands. With no outcome, it asks at {begin} for one. It replaces itself until the search has ended. --%>
@if(outcome == null)
  <div class="card stack" hx-post="${begin}" hx-trigger="load, every 15s" hx-swap="outerHTML">
    <p>${page.t("similar.waiting")}</p><progress aria-label="${page.t("similar.waiting")}"></progress>
  </div>
@elseif(outcome.waiting())
  <div class="card stack" hx-get="/library/searches/${outcome.id()}" hx-trigger="every 1s" hx-swap="outerHTML">
    <p>${page.t("similar.waiting")}</p><progress aria-label="${page.t("similar.waiting")}"></progress>
  </div>
@elseif(outcome.problem() != null)
  <p class="notice bad" role="alert">${outcome.problem()}</p>
@elseif(outcome.matches().isEmpty())
  @template.ui.empty(title = page.t("similar.alone"), text = page.t("library.empty.text"))
@else
  <div class="stack">
    <div class="notice ${outcome.verdict().resemblance().isAlike() ? "good" : ""}" role="status">
      <p><strong>${page.name("similar.verdict", outcome.verdict().resemblance())}</strong> ${outcome.verdict().reason()}</p>
      @if(!outcome.verdict().type().isEmpty())
        <p><strong>${page.t("similar.type", outcome.verdict().type())}</strong> ${outcome.verdict().typeReason()}</p>
      @endif
      @if(outcome.verdict().kind() != Kind.MODEL)
        <p><strong>${page.name("similar.kind", outcome.verdict().kind())}</strong> ${outcome.verdict().kindReason()}</p>
      @endif
      @if(!outcome.verdict().kindDoubt().isEmpty())
        <p>${outcome.verdict().kindDoubt()}</p>
      @endif
    </div>
    <ol class="tiles">
      @for(Outcome.Placing match : outcome.worthShowing())
        @template.library.tile(tile = match.model(), more = @`
          <span class="row spread">
            @if(match.resemblance() != Resemblance.UNJUDGED)
              <span class="badge ${match.resemblance().isAlike() ? "good" : ""}">${page.name("similar", match.resemblance())}</span>
            @endif
            <span class="quiet">${page.t("similar.score", match.score())}</span>
          </span>
        `)
      @endfor
    </ol>
    <p class="quiet">${page.t("similar.scores")}</p>
  </div>
@endif

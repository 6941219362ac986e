@import vantage.app.plan.output.Explanation
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@param Page page
@param Explanation explanation
!{int shown = 6;}
@if(explanation.options().size() > 1 || !explanation.ruledOut().isEmpty())
  <div class="columns">
    @if(explanation.options().size() > 1)
      <section class="card stack">
        <h2>${page.t("dossier.lost")}</h2>
        @if(explanation.options().size() > shown + 1)
          <label class="choice"><input type="checkbox" class="reveal"> ${page.t("dossier.showAll", explanation.options().size() - 1)}</label>
        @endif
        <ul class="points">
          @for(var option : explanation.options().subList(1, explanation.options().size()))
            <li class="${explanation.options().indexOf(option) > shown ? "folded" : null}"><strong>${page.t("dossier.scoring", option.name(), Phrases.score(option.score()))}</strong><small class="under">${option.whyLost()}</small></li>
          @endfor
        </ul>
      </section>
    @endif
    @if(!explanation.ruledOut().isEmpty())
      <section class="card stack">
        <h2>${page.t("dossier.ruledOut")}</h2>
        @if(explanation.ruledOut().size() > shown)
          <label class="choice"><input type="checkbox" class="reveal"> ${page.t("dossier.showAll", explanation.ruledOut().size())}</label>
        @endif
        <ul class="points">
          @for(var out : explanation.ruledOut())
            <li class="${explanation.ruledOut().indexOf(out) >= shown ? "folded" : null}">@if(out.veto())<span class="badge bad">${page.t("dossier.veto")}</span> @endif${String.join("; ", out.names())}<small class="under">${out.reason()}</small></li>
          @endfor
        </ul>
      </section>
    @endif
  </div>
@endif

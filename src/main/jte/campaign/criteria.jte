@import vantage.app.campaign.live.Dossier
@import vantage.app.plan.Money
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.rules.technique.Criterion
@param Page page
@param Dossier dossier
!{var explanation = dossier.explanation();}
!{var options = explanation.options().stream().limit(4).toList();}
!{var taken = options.get(0);}
<section class="card stack">
  <div>
    <h2>${page.t("dossier.criteria")}</h2>
    <p class="lead">${page.t("dossier.criteria.lead")}</p>
  </div>
  <label class="choice"><input type="checkbox" class="reveal" checked="${options.size() <= 2}"> ${page.t("dossier.criteria.reasons")}</label>
  <div class="table" tabindex="0" role="group" aria-label="${page.t("dossier.criteria")}">
    <table class="criteria ${options.size() == 1 ? "lone" : ""}">
      <thead>
        <tr>
          <th>${page.t("dossier.criterion")}</th>
          @for(var option : options)
            <th>@if(option == taken)<span class="badge good">${page.t("dossier.chosen")}</span>@endif<span class="under">${option.name()}</span></th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(Criterion criterion : Criterion.values())
          <tr>
            <th>${page.name("campaign.criterion", criterion)}<small class="under">${page.t("dossier.weight", page.percent(explanation.weights().get(criterion)))}</small></th>
            @for(var option : options)
              !{var score = option.scores().get(criterion.ordinal());}
              <td>
                <span class="meter ${score.shortfall() ? "bad" : option == taken ? "good" : "busy"}"><progress max="1" value="${score.score()}" aria-hidden="true"></progress>${Phrases.score(score.score())}</span>
                @if(score.shortfall())<span class="badge bad">${page.t("dossier.shortfall")}</span>@endif
                <small class="under folded">${score.reason()}</small>
              </td>
            @endfor
          </tr>
        @endfor
        <tr class="total">
          <th>${page.t("dossier.score")}</th>
          @for(var option : options)<td>${Phrases.score(option.score())}</td>@endfor
        </tr>
        <tr>
          <th>${page.t("campaign.hours")}</th>
          @for(var option : options)<td>${Phrases.hours(option.hours().likely())}</td>@endfor
        </tr>
        @if(page.may(Role.MANAGER))
          <tr>
            <th>${page.t("campaign.cost")}</th>
            @for(var option : options)<td>${new Money(dossier.currency()).of(option.cost().likely())}</td>@endfor
          </tr>
        @endif
      </tbody>
    </table>
  </div>
</section>

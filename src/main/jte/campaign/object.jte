@import vantage.app.campaign.live.Activity
@import vantage.app.campaign.rounds.Campaigns
@import vantage.app.campaign.live.Dossier
@import vantage.app.campaign.live.Status
@import vantage.app.plan.ManualChoice
@import vantage.app.plan.Money
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@param Page page
@param Dossier dossier
@param String title
@param Activity activity
!{var number = dossier.item().id();}
!{var row = dossier.row();}
!{var approved = dossier.approved();}
!{var explanation = dossier.explanation();}
!{boolean idle = row == null || (row.line().work() == null && row.status() != Status.FINISHED);}
!{var taken = idle || explanation.options().isEmpty() ? null : explanation.options().get(0);}
!{boolean manager = page.may(Role.MANAGER);}
!{boolean open = manager && row != null && row.status() != Status.FINISHED;}
!{var actions = "/campaigns/" + dossier.campaign().id() + "/objects";}
@template.ui.object(page = page, number = number, title = title, tab = Tab.PLAN, assets = "/css/campaign.css /js/campaign.js", aside = @`
  @if(row != null)@template.campaign.status(page, row.status())@endif
`, content = @`
  @if(activity != null)
    @template.campaign.activity(page, dossier.campaign(), activity)
  @endif
  @if(approved != null && approved.hold() != null)
    <p class="notice warn"><strong>${page.t("campaign.status.ON_HOLD")}.</strong> ${approved.hold()}</p>
  @endif
  @if(manager)
    @template.campaign.conflicts(page, dossier)
  @endif
  <div class="with-side">
    <section class="card stack">
      <div>
        <p class="eyebrow">${taken == null ? page.t("dossier.noSetUp") : page.name("campaign.technique", taken.technique())}</p>
        <h2>${taken != null ? taken.name() : row == null ? page.t("dossier.unlisted") : idle ? row.line().cause() : page.name("campaign.status", row.status())}</h2>
      </div>
      @if(row == null)
        <p>${page.t(activity == null ? "dossier.unlisted.text" : "campaign.activity.PLANNING")}</p>
      @else
        <p>${row.status() == Status.DEFERRED && !manager ? row.line().cause() : row.line().reason()}</p>
      @endif
      @if(row != null && row.status() == Status.TO_APPROVE && approved != null && taken != null && !approved.setUpId().equals(taken.setUpId()))
        <p class="notice">${page.t("dossier.approvedOtherwise", dossier.nameOf(approved.setUpId()))}</p>
      @endif
      <dl class="facts">
        <dt>${page.t("campaign.one")}</dt>
        <dd>
          @if(manager)<a href="/campaigns/${dossier.campaign().id()}">${dossier.campaign().name()}</a>@else${dossier.campaign().name()}@endif
          @for(var other : dossier.others())
            <small class="under"><a href="?campaign=${other.id()}">${page.t("dossier.alsoIn", other.name())}</a></small>
          @endfor
        </dd>
        @if(taken != null)
          <dt>${page.t("campaign.hours")}</dt><dd>${Phrases.hours(taken.hours().likely())} <span class="quiet">(${Phrases.hours(taken.hours())})</span></dd>
          @if(manager)
            <dt>${page.t("campaign.cost")}</dt><dd>${new Money(dossier.currency()).of(taken.cost().likely())} <span class="quiet">(${new Money(dossier.currency()).of(taken.cost())})</span></dd>
          @endif
        @endif
        @if(row != null && row.line().booked() != null && row.status() != Status.FINISHED)
          !{var booked = row.line().booked();}
          <dt>${page.t("campaign.when")}</dt><dd>${booked.firstDay().equals(booked.lastDay()) ? page.date(booked.firstDay()) : page.t("campaign.range", page.date(booked.firstDay()), page.date(booked.lastDay()))} · ${booked.person()}</dd>
        @endif
        @if(dossier.hoursWorked() != null)
          <dt>${page.t("dashboard.hoursWorked")}</dt><dd>${Phrases.hours(dossier.hoursWorked())}</dd>
        @endif
      </dl>
      @if(!explanation.notes().isEmpty())
        <ul class="points quiet">
          @for(String note : explanation.notes())
            <li>${note}</li>
          @endfor
        </ul>
      @endif
      @if(open)
        <form class="row" method="post" action="${actions}/withdrawal" data-confirm="${page.t("dossier.withdraw.sure", number)}">
          <input type="hidden" name="object" value="${number}">
          <button type="button" data-opens="override">${page.t("dossier.override")}</button>
          @if(approved != null)<button>${page.t("campaign.bulk.withdrawal")}</button>@endif
        </form>
      @endif
    </section>
    @template.campaign.facts(page, dossier)
  </div>
  @if(taken != null)
    @template.campaign.criteria(page, dossier)
  @endif
  @if(taken != null || explanation.options().isEmpty())
    @template.campaign.losers(page, explanation)
  @endif
  @if(!dossier.overrides().isEmpty())
    <section class="card stack">
      <h2>${page.t("dossier.overrides")}</h2>
      <ul class="points">
        @for(var override : dossier.overrides())
          <li><strong>${override.setUpId() == null ? page.t("campaign.asAdvised") : override.setUpId().equals(ManualChoice.ASIDE) ? page.t("campaign.bulk.aside") : dossier.nameOf(override.setUpId())}.</strong> <bdi>${override.why()}</bdi><small class="under">${override.who()} · ${page.time(override.madeAt())}</small></li>
        @endfor
      </ul>
    </section>
  @endif
  @if(open)
    <dialog id="override" aria-labelledby="override-title">
      <form class="stack" method="post" action="${actions}/override">
        <h2 id="override-title">${page.t("dossier.override")}</h2>
        <p class="quiet">${page.t("campaign.bulk.override.text")}</p>
        <input type="hidden" name="object" value="${number}">
        <label class="field"><span>${page.t("campaign.setUp")}</span>
          <select name="choice">
            @if(dossier.overridden())<option value="${Campaigns.AS_ADVISED}">${page.t("campaign.asAdvised")}</option>@endif
            @for(var option : explanation.options())
              @if(option != taken)<option value="${option.setUpId()}">${page.t("dossier.scoring", option.name(), Phrases.score(option.score()))}</option>@endif
            @endfor
            <option value="${ManualChoice.ASIDE}">${page.t("dossier.aside")}</option>
          </select>
        </label>
        <label class="field"><span>${page.t("campaign.why")}</span><input name="why" required></label>
        <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button><button class="primary">${page.t("campaign.details.save")}</button></div>
      </form>
    </dialog>
  @endif
`)

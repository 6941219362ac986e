@import java.time.LocalDate
@import java.time.ZoneId
@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@param Page page
@param Situation situation
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.PLAN, content = @`
  !{var plan = situation.plan();}
  !{var digest = plan.digest();}
  !{var totals = digest.totals();}
  !{var finish = totals.finish();}
  !{var address = CampaignTab.PLAN.pathOf(situation.campaign());}
  <section class="card stack">
    <div class="row spread">
      <h2 class="grow">${digest.headline()}</h2>
      <button class="no-print" data-opens="limits">${page.t("campaign.limits")}</button>
      @if(plan.toApprove().size() + plan.toWithdraw() > 0)
        <button class="primary" data-opens="approval" disabled="${situation.activity() != null}">${page.t("campaign.approve")}</button>
      @endif
    </div>
    @template.campaign.counts(page, situation)
  </section>
  @if(finish != null)
    <dl class="stats">
      <div><dt>${page.t("campaign.cost")}</dt><dd>${digest.money().of(totals.cost().likely())}<small>${digest.money().of(totals.cost())}</small></dd></div>
      <div><dt>${page.t("campaign.finish")}</dt><dd>${page.date(finish.likely())}<small>${page.t("campaign.range", page.date(finish.early()), page.date(finish.late()))}</small></dd></div>
      <div><dt>${page.t("campaign.hours")}</dt><dd>${Phrases.hours(totals.hours().likely())}<small>${Phrases.hours(totals.hours())}</small></dd></div>
      <div><dt>${page.t("campaign.disk")}</dt><dd>${Phrases.disk(totals.diskBytes())}<small>${page.t("campaign.disk.text")}</small></dd></div>
    </dl>
  @endif
  @if(digest.assumesCatalogue())
    <p class="notice warn">${page.t("campaign.assumesCatalogue")} <a href="/equipment/catalogue">${page.t("campaign.listEquipment")}</a></p>
  @endif
  @if(plan.toApprove().size() == totals.objects() && finish != null && digest.limits().start().isBefore(LocalDate.now(ZoneId.systemDefault())))
    <p class="notice warn">${page.t("campaign.startPassed", page.date(digest.limits().start()))}</p>
  @endif
  @for(String risk : digest.risks())
    <p class="notice warn">${risk}</p>
  @endfor
  @if(!plan.holds().isEmpty())
    <p class="notice warn">${page.t("campaign.held", plan.holds().size())} <a href="${address}/objects?status=ON_HOLD">${page.t("campaign.showThem")}</a></p>
  @endif
  @if(!digest.obstacles().isEmpty())
    <section class="card stack">
      <div>
        <h2>${page.t("campaign.obstacles")}</h2>
        <p class="lead">${page.t("campaign.obstacles.lead")}</p>
      </div>
      <ul class="rows">
        @for(var obstacle : digest.obstacles())
          <li>
            <div><span class="badge standing ${obstacle.state()}">${page.name("campaign.status", obstacle.state())}</span></div>
            <div><strong>${obstacle.cause()}</strong>@if(obstacle.cost() > 0)<span class="under">${page.t("campaign.obstacles.cost", digest.money().of(obstacle.cost()))}</span>@endif<small class="under">${page.t("campaign.obstacles.example", obstacle.firstId(), obstacle.reason())}</small></div>
            <a class="nowrap" href="${address}/objects?status=${obstacle.state()}&amp;cause=${page.encoded(obstacle.cause())}&amp;order=PRIORITY">${page.t("campaign.count", obstacle.objects())}</a>
          </li>
        @endfor
      </ul>
    </section>
  @endif
  @if(finish != null)
    @template.campaign.gantt(page, digest)
    @template.campaign.shares(page, digest)
  @endif
  <section class="card stack">
    <h2>${page.t("campaign.assumptions")}</h2>
    <ul class="points">
      @for(String assumption : digest.assumptions())
        <li>${assumption}</li>
      @endfor
    </ul>
    <div class="row no-print">
      <a class="button" href="/equipment">${page.t("equipment.title")}</a>
    </div>
  </section>
  <form class="row spread no-print" method="post" action="${address}/plan">
    <p class="quiet grow">${page.t("campaign.madeAt", page.time(plan.madeAt()))}</p>
    <button>${page.t("campaign.planAgain")}</button>
  </form>
  @template.campaign.limits(page, situation)
  <dialog id="approval" aria-labelledby="approval-title">
    <form class="stack" method="post" action="${address}/approval">
      <h2 id="approval-title">${page.t("campaign.approve.title")}</h2>
      <input type="hidden" name="edition" value="${plan.edition()}">
      <p>${digest.headline()}</p>
      <p>${page.t("campaign.approve.starts", plan.toApprove().size())} ${plan.toWithdraw() == 0 ? "" : page.t("campaign.approve.withdraws", plan.toWithdraw())}</p>
      @if(digest.assumesCatalogue())
        <p class="notice warn">${page.t("campaign.assumesCatalogue")} <a href="/equipment/catalogue">${page.t("campaign.listEquipment")}</a></p>
      @endif
      <p class="quiet">${page.t("campaign.approve.text")}</p>
      <div class="row"><button type="button" data-closes>${page.t("ui.cancel")}</button><button class="primary">${page.t("campaign.approve.yes")}</button></div>
    </form>
  </dialog>
`)

@import vantage.app.campaign.live.Situation
@import vantage.app.campaign.web.CampaignTab
@import vantage.app.dashboard.Dashboard
@import vantage.app.plan.output.Phrases
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@param Page page
@param Situation situation
@param Dashboard dashboard
@template.campaign.frame(page = page, situation = situation, tab = CampaignTab.DASHBOARD, content = @`
  !{var digest = situation.plan().digest();}
  !{var total = dashboard.total();}
  !{var views = dashboard.views();}
  !{var address = CampaignTab.DASHBOARD.pathOf(situation.campaign());}
  !{int longest = dashboard.queues().stream().mapToInt(each -> each.objects()).max().orElse(1);}
  <dl class="stats">
    <div>
      <dt>${page.t("dashboard.finished")}</dt>
      <dd>${page.t("dashboard.of", total.finished(), situation.plan().lines().size())}<small>${page.t("dashboard.late", dashboard.late())}</small></dd>
    </div>
    <div>
      <dt>${page.t("dashboard.hoursWorked")}</dt>
      <dd>${total.logged() == 0 ? "–" : Phrases.hours(total.workedHours())}<small>${total.logged() == 0 ? page.t("dashboard.noHours") : page.t("dashboard.against", Phrases.hours(total.plannedHours()), total.logged())}</small></dd>
    </div>
    <div>
      <dt>${page.t("dashboard.cost")}</dt>
      <dd>${total.logged() == 0 ? "–" : digest.money().of(total.cost())}<small>${total.logged() == 0 ? page.t("dashboard.noHours") : page.t("dashboard.against", digest.money().of(total.plannedCost()), total.logged())}</small></dd>
    </div>
    <div>
      <dt>${page.t("dashboard.views")}</dt>
      <dd>${views.objects() == 0 ? "–" : page.t("dashboard.about", views.saved())}<small>${views.objects() == 0 ? page.t("dashboard.views.none") : page.t("dashboard.views.text", views.taken(), views.evenSpread(), views.objects())}</small></dd>
    </div>
  </dl>
  <div class="columns">
    <section class="card stack">
      <h2>${page.t("dashboard.queues")}</h2>
      <table class="flush">
        <thead><tr><th>${page.t("dashboard.waitsFor")}</th><th>${page.t("campaign.objects")}</th><th>${page.t("dashboard.since")}</th></tr></thead>
        <tbody>
          @for(var queue : dashboard.queues())
            <tr>
              <th><a href="/objects?campaign=${page.encoded(situation.campaign().name())}&amp;status=${queue.status()}">${page.name("dashboard.queue", queue.status())}</a></th>
              <td><span class="meter busy"><progress max="${longest}" value="${queue.objects()}" aria-hidden="true"></progress>${page.number(queue.objects(), 0)}</span></td>
              <td class="quiet">${queue.since() == null ? "" : page.time(queue.since())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
    <form class="card stack" method="post" action="${address}/retry">
      <div class="row spread">
        <h2>${page.t("dashboard.incidents")}</h2>
        @if(dashboard.incidents().size() > 1)<button>${page.t("dashboard.retryAll")}</button>@endif
      </div>
      @if(dashboard.incidents().isEmpty())
        <p class="quiet">${page.t("dashboard.incidents.none")}</p>
      @else
        <ul class="rows">
          @for(var incident : dashboard.incidents())
            <li>
              <a href="${ObjectKey.ofNumber(incident.number()).path()}">${incident.number()}</a>
              <div>${incident.step()}<small class="under">${incident.note() == null ? "" : Phrases.cut(incident.note(), 200)}</small></div>
              <button name="object" value="${incident.number()}" aria-label="${page.t("dashboard.retry.one", incident.number())}">${page.t("dashboard.retry")}</button>
            </li>
          @endfor
        </ul>
      @endif
    </form>
  </div>
  <section class="card stack">
    <div>
      <h2>${page.t("dashboard.outlay")}</h2>
      <p class="lead">${page.t("dashboard.outlay.lead")}</p>
    </div>
    @if(total.logged() > 0)
      <div class="table" tabindex="0" role="group" aria-label="${page.t("dashboard.outlay")}">
        <table class="flush">
          <thead>
            <tr>
              <th>${page.t("campaign.technique")}</th><th class="figure">${page.t("dashboard.logged")}</th>
              <th class="figure">${page.t("dashboard.hoursPlanned")}</th><th class="figure">${page.t("dashboard.hoursWorked")}</th>
              <th class="figure">${page.t("dashboard.costPlanned")}</th><th class="figure">${page.t("dashboard.cost")}</th>
            </tr>
          </thead>
          <tbody>
            @for(var each : dashboard.byTechnique().entrySet())
              !{var outlay = each.getValue();}
              <tr>
                <th>${page.name("campaign.technique", each.getKey())}</th>
                <td class="figure">${page.t("dashboard.of", outlay.logged(), outlay.finished())}</td>
                <td class="figure">${Phrases.hours(outlay.plannedHours())}</td><td class="figure">${Phrases.hours(outlay.workedHours())}</td>
                <td class="figure">${digest.money().of(outlay.plannedCost())}</td><td class="figure">${digest.money().of(outlay.cost())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
    <p class="quiet">${total.finished() == 0 ? page.t("dashboard.outlay.none") : total.logged() == 0 ? page.t("dashboard.outlay.unlogged") : ""} ${dashboard.hoursLogged() - total.workedHours() < 0.05 ? "" : page.t("dashboard.outlay.more", Phrases.hours(dashboard.hoursLogged() - total.workedHours()))}</p>
  </section>
  @if(digest.gantt() != null)
    @template.campaign.gantt(page, digest)
  @endif
  <p class="quiet">${page.t("dashboard.views.note")}</p>
`)

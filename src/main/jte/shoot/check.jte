@import java.util.Comparator
@import vantage.app.shoot.Findings
@import vantage.app.shoot.Shoot
@import vantage.app.shoot.web.Diagram
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@import vantage.app.web.Tab
@import vantage.rules.camera.Plan
@param Page page
@param Shoot shoot
@param Plan plan
@param Findings findings
@param Diagram diagram
!{String path = ObjectKey.ofNumber(shoot.number()).path() + "/shoot"; boolean none = findings.photographs().isEmpty(); boolean done = findings.missing().isEmpty();}
<div class="shoot-check" hx-get="${path}/check?seen=${shoot.state()}" hx-trigger="every 3s" hx-swap="outerHTML">
  <section class="card stack shoot-missing" aria-labelledby="shoot-missing">
    <div class="row spread">
      <h2 id="shoot-missing">${page.t(none ? "shoot.none" : done ? "shoot.complete" : "shoot.missing")}</h2>
      <span class="badge ${none ? "" : done ? "good" : "warn"}">${page.t("shoot.progress", findings.soundCount(), plan.count())}</span>
    </div>
    @if(none)
      <p>${page.t("shoot.none.text")}</p>
    @elseif(done)
      <p>${page.t("shoot.complete.text")}</p>
      <div class="row">
        <a class="button primary large" href="${Tab.SCANS.pathOf(shoot.number())}">${page.t("shoot.toScans")}</a>
        <a class="button large" href="${Tab.HANDLING.pathOf(shoot.number())}">${page.t("shoot.toHandling")}</a>
      </div>
    @else
      <ul class="shoot-parts">
        @for(var lack : findings.missing())
          <li><strong>${lack.outcome()}</strong><small>${lack.reason()}</small></li>
        @endfor
      </ul>
    @endif
  </section>
  @if(!diagram.rings().isEmpty())
    <figure class="card shoot-diagram">
      <svg viewBox="-210 -210 420 420" role="img" aria-label="${page.t("shoot.diagram")}">
        <circle class="object" r="12"/>
        @for(var ring : diagram.rings())<circle class="ring" r="${ring.radius()}"/>@endfor
        @for(var stop : diagram.stops())<circle class="stop" cx="${stop.x()}" cy="${stop.y()}" r="5"/>@endfor
        @for(var dot : diagram.photographs())
          @if(dot.sound())
            <circle class="sound" cx="${dot.x()}" cy="${dot.y()}" r="6"><title>${dot.name()}</title></circle>
          @else
            <rect class="flawed" x="${dot.x() - 6}" y="${dot.y() - 6}" width="12" height="12"><title>${dot.name()}</title></rect>
          @endif
        @endfor
        @for(var ring : diagram.rings())<text y="${-ring.radius() - 9}">${ring.elevation()}°</text>@endfor
      </svg>
      <figcaption class="quiet">${page.t(plan.way().movesCamera() ? "shoot.diagram.key" : "shoot.diagram.lamps")}</figcaption>
    </figure>
  @endif
  @if(!none)
    <form class="stack shoot-photographs" method="post" action="${path}/remove">
      <h2>${page.t("shoot.photographs", findings.photographs().size())}</h2>
      <ul class="tiles">
        @for(var photograph : findings.photographs().stream().sorted(Comparator.comparing(Findings.Verdict::sound)).toList())
          <li class="card stack">
            <img src="${path}/thumbnail?name=${page.encoded(photograph.name())}" alt="" loading="lazy">
            <div class="row spread"><strong>${photograph.name()}</strong><span class="badge ${photograph.sound() ? "good" : "bad"}">${photograph.verdict()}</span></div>
            @if(!photograph.sound())
              <small>${photograph.reason()}</small>
              @if(page.may(Role.TECHNICIAN))
                <button name="name" value="${photograph.name()}" aria-label="${page.t("scans.removeOne", photograph.name())}" data-confirm="${page.t("scans.remove.confirm", photograph.name())}">${page.t("scans.remove")}</button>
              @endif
            @endif
          </li>
        @endfor
      </ul>
    </form>
  @endif
</div>

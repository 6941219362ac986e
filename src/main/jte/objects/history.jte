@import java.time.Duration
@import vantage.app.production.Chronicle
@import vantage.app.production.Deed
@import vantage.app.report.Wording
@import vantage.app.web.Page
@import vantage.ontology.account.DigitalFile
@import vantage.ontology.account.Stage
@param Page page
@param Chronicle.Story story
<section class="card stack" aria-labelledby="history">
  <h2 id="history">${page.t("objects.history")}</h2>
  <ol class="events">
    @for(var event : story.events())
      !{var deed = event.deed(); var step = event.step();}
      <li>
        <time class="quiet" datetime="${event.at().toString()}">${page.time(event.at())}</time>
        @if(deed != null)
          !{boolean ofStep = deed.kind() == Deed.Kind.HANDED_BACK || deed.kind() == Deed.Kind.TOOK_BACK;}
          <p>${page.t("objects.deed." + deed.kind(), deed.who(), ofStep ? page.t("objects.stage." + deed.subject()) : deed.subject(), deed.words())}</p>
        @else
          !{boolean measuring = step.stage() == Stage.CLEAN && step.inputs().stream().anyMatch(file -> file.role() == DigitalFile.Role.PHOTOGRAPH);}
          <details>
            <summary>${event.publishing() ? page.t("objects.publishing") : measuring ? page.t("objects.measuring") : page.name("objects.stage", step.stage())} <small>${Wording.duration(Duration.between(step.start(), step.end()))}</small></summary>
            <div class="stack">
              <dl class="facts">
                @for(var figure : step.figures())<dt>${figure.label()}</dt><dd>${Wording.of(figure)}</dd>@endfor
                @for(var figure : step.settings())<dt>${figure.label()}</dt><dd>${Wording.of(figure)} <small>${page.t("objects.setting")}</small></dd>@endfor
                <dt>${page.t("objects.software")}</dt><dd>${step.software()}</dd>
              </dl>
              @for(var decision : step.decisions())
                <p><strong>${decision.outcome()}</strong><br>${decision.fullReason()}</p>
              @endfor
            </div>
          </details>
        @endif
      </li>
    @endfor
  </ol>
</section>

@import java.util.List
@import vantage.app.production.Chronicle
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Chronicle.Now now
@param List<Chronicle.Edition> editions
@param Chronicle.Story story = null
!{var object = now.object(); String path = ObjectKey.ofNumber(object.number()).path(); boolean current = story == null || story.digitisationId().equals(object.digitisationId());}
@template.ui.object(page = page, number = object.number(), title = object.title(), tab = Tab.PROGRESS, assets = "/css/objects.css /js/diagram.js", aside = @`
  @if(object.campaign() != null)<a class="quiet" href="/objects?campaign=${page.encoded(object.campaign())}">${object.campaign()}</a>@endif
  @template.objects.status(page, object.status())
`, content = @`
  @if(current)
    @template.objects.now(page, now)
  @else
    <p class="notice">${page.t("objects.earlier")} <a href="${path}">${page.t("objects.toCurrent")}</a></p>
  @endif
  @if(story != null && !story.concerns().isEmpty())
    <section class="notice warn" aria-labelledby="concerns">
      <h2 id="concerns" class="eyebrow">${page.t("objects.concerns")}</h2>
      <ul>@for(String concern : story.concerns())<li>${concern}</li>@endfor</ul>
    </section>
  @endif
  @if(current && now.route() != null)
    <section class="card stack" aria-labelledby="way">
      <h2 id="way">${page.t("objects.diagram")}</h2>
      <div class="diagram-frame" tabindex="0" role="group" aria-label="${page.t("objects.diagram.label")}"><div class="diagram" data-source="/api${path}/diagram"></div></div>
    </section>
  @endif
  <div class="with-side">
    @if(story != null)
      @template.objects.history(page, story)
    @endif
    <div class="stack">
      @if(story != null && !story.files().isEmpty())
        @template.objects.files(page, path, story)
      @endif
      @if(editions.stream().anyMatch(each -> !each.id().equals(object.digitisationId())))
        <section class="card stack" aria-labelledby="editions">
          <h2 id="editions">${page.t("objects.editions")}</h2>
          <ul class="lines">
            @for(var edition : editions)
              <li>
                <a href="${path}?digitisation=${edition.id()}" aria-current="${story != null && edition.id().equals(story.digitisationId()) ? "true" : null}">${page.time(edition.begun())}</a>
                <small>${page.t(edition.id().equals(object.digitisationId()) ? "objects.edition.current" : edition.erased() ? "objects.edition.erased" : edition.standing().hasEnded() ? "objects.edition." + edition.standing() : "objects.edition.open")}</small>
              </li>
            @endfor
          </ul>
        </section>
      @endif
    </div>
  </div>
`)

@import java.util.List
@import vantage.app.publication.Derivatives
@import vantage.app.publication.Exhibit
@import vantage.app.publication.Format
@import vantage.app.publication.PublicAddresses
@import vantage.app.publication.Settings
@import vantage.app.web.Page
@import vantage.ontology.account.DigitalFile
@import vantage.ontology.account.Field
@param Page page
@param Settings settings
@param Exhibit exhibit
!{var said = exhibit.description();}
!{var here = new PublicAddresses("", exhibit.key());}
!{var whole = new PublicAddresses(settings.publicAddress(), exhibit.key());}
@template.publication.frame(page = page, settings = settings, title = exhibit.title(), assets = "/css/viewer.css /js/viewer.js", head = @`
  <link rel="canonical" href="${whole.page()}">
  <link rel="alternate" type="application/json+oembed" href="${whole.oEmbed().request()}" title="${exhibit.title()}">
  <link rel="alternate" type="text/xml+oembed" href="${whole.oEmbed().request().replaceFirst("json$", "xml")}" title="${exhibit.title()}">
  <link rel="alternate" type="${Format.EDM.mediaType()}" href="${whole.of(Format.EDM.fileName())}">
  <meta property="og:title" content="${exhibit.title()}">
  <meta property="og:image" content="${whole.of(Derivatives.PICTURE)}">
  @if(said.description() != null)
    <meta name="description" content="${said.description()}">
  @endif
`, content = @`
  <div class="with-side">
    @template.publication.model(page, exhibit)
    <div class="stack label">
      <h1 lang="${exhibit.language()}" dir="auto">${exhibit.title()}</h1>
      @if(said.description() != null)
        <p class="prose" lang="${exhibit.language()}" dir="auto">${said.description()}</p>
      @endif
      <dl class="facts">
        @for(Field field : Exhibit.FACTS)
          @if(said.get(field) != null)
            <dt>${page.name("describe", field)}</dt>
            <dd lang="${exhibit.language()}">${said.get(field)}</dd>
          @endif
        @endfor
      </dl>
      <dl class="facts">
        @for(Field field : List.of(Field.RIGHTS, Field.OBJECT_RIGHTS))
          @if(said.get(field) != null)
            <dt>${page.name("describe", field)}</dt>
            <dd>@template.publication.rights(page, said.get(field))</dd>
          @endif
        @endfor
        <dt>${page.name("describe", Field.CREDIT)}</dt>
        <dd>${exhibit.credit()}</dd>
      </dl>
      @if(said.get(Field.VIEWER) != null)
        <a class="button" href="${said.get(Field.VIEWER)}">${page.t("collection.ownViewer")}</a>
      @endif
      @for(var translation : said.translations().entrySet())
        <details>
          <summary>@template.publication.language(page, translation.getKey())</summary>
          <dl class="facts">
            @for(var text : translation.getValue().entrySet())
              <dt>${page.name("describe", text.getKey())}</dt>
              <dd class="prose" lang="${translation.getKey()}" dir="auto">${text.getValue()}</dd>
            @endfor
          </dl>
        </details>
      @endfor
    </div>
  </div>
  <div class="about">
    <section class="card stack">
      <h2>${page.t("collection.made")}</h2>
      <p>@template.publication.surface(page, exhibit.surface())</p>
      <dl class="facts">
        <dt>${page.t("surface.size")}</dt><dd>@template.publication.size(page, exhibit.surface())</dd>
        <dt>${page.t(exhibit.surface().photography() == null ? "surface.scans" : "surface.files")}</dt><dd>${page.number(exhibit.scans(), 0)}</dd>
        @for(Field field : List.of(Field.METHOD, Field.DEVICE))
          @if(said.get(field) != null)
            <dt>${page.name("describe", field)}</dt><dd>${said.get(field)}</dd>
          @endif
        @endfor
      </dl>
      <p><a href="${here.of(Format.PARADATA.fileName())}">${page.t("collection.paradata")}</a></p>
    </section>
    <section class="card stack">
      <h2>${page.t("collection.download")}</h2>
      <ul class="links">
        @for(DigitalFile file : exhibit.files())
          @if(file.triangles() > 0)
            <li>
              <a href="${here.of(file.name())}" download>${page.t("collection.file." + file.name())}</a>
              <span class="quiet">${page.t("collection.file", file.triangles(), page.number(Math.max(0.1, file.bytes() / 1e6), 1))}</span>
            </li>
          @endif
        @endfor
      </ul>
      <p class="quiet">${page.t(exhibit.surface().hasScale() ? "collection.download.scale" : "collection.download.unscaled")}</p>
    </section>
    <section class="card stack">
      <h2>${page.t("collection.share")}</h2>
      <label class="field"><span>${page.t("collection.address")}</span><input readonly value="${whole.page()}"></label>
      <label class="field">
        <span>${page.t("collection.embed")}</span>
        <textarea readonly rows="3">${exhibit.frame(settings.publicAddress(), Exhibit.FRAME_WIDTH, Exhibit.FRAME_HEIGHT)}</textarea>
      </label>
      <p class="row">
        <a href="${here.of(PublicAddresses.MANIFEST)}">${page.t("collection.manifest")}</a> ·
        <a href="${here.of(Format.EDM.fileName())}">EDM</a> ·
        <a href="${here.of(Format.CARARE.fileName())}">CARARE</a>
      </p>
    </section>
  </div>
`)

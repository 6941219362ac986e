@import java.util.List
@import java.util.Map
@import vantage.app.harvest.export.Parcel
@import vantage.app.harvest.oai.Sets
@import vantage.app.publication.Settings
@import vantage.app.web.Page
@param Page page
@param Map<Parcel, Integer> counts
@param List<String> campaigns
@param String campaign
@param List<String> gone
@param Settings settings
!{String site = settings.publicAddress();}
@template.ui.page(page = page, title = page.t("export.title"), content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow"><a href="/publishing">${page.t("section.PUBLISHING")}</a></p>
      <h1>${page.t("export.title")}</h1>
      <p class="lead">${page.t("export.lead")}</p>
    </div>
    <form class="toolbar" role="search" aria-label="${page.t("export.campaign")}">
      <label class="field"><span>${page.t("export.campaign")}</span>
        <select name="campaign">
          <option value="">${page.t("export.everyCampaign")}</option>
          @for(String each : campaigns)
            <option value="${each}" selected="${each.equals(campaign)}">${each}</option>
          @endfor
        </select>
      </label>
    </form>
  </header>
  @template.review.unset(page, settings)
  @if(settings.local())
    <p class="notice warn">${page.t("publishing.local")}</p>
  @endif
  <section class="card stack">
    <h2>${page.t("export.harvest")}</h2>
    @if(site.isEmpty())
      <p>${page.t("export.harvest.noAddress")}</p>
    @else
      <p>${page.t("export.harvest.lead")}</p>
      <dl class="facts">
        <dt>${page.t("export.harvest.address")}</dt><dd><code>${site}/oai</code></dd>
        <dt>${page.t("export.harvest.formats")}</dt><dd><code>edm</code>, <code>carare</code>, <code>oai_dc</code></dd>
        @if(!campaign.isEmpty())
          <dt>${page.t("export.harvest.set")}</dt><dd><code>${Sets.specOf(campaign)}</code></dd>
        @endif
        <dt>${page.t("export.harvest.sparql")}</dt><dd><code>${site}/sparql</code></dd>
      </dl>
    @endif
  </section>
  <div class="columns even">
    @for(Parcel parcel : Parcel.values())
      <section class="card stack">
        <h2>${page.name("export.parcel", parcel)}</h2>
        <p class="fill">${page.name("export.parcel.holds", parcel)}</p>
        @if(parcel == Parcel.EUROPEANA && !gone.isEmpty())
          <details class="gone" open="${gone.size() <= 10}">
            <summary>${page.t("export.gone", gone.size())}</summary>
            <p>${page.t("export.gone.text", String.join(", ", gone))}</p>
          </details>
        @endif
        <div class="row spread">
          <span class="quiet">${page.t("export.count", counts.get(parcel))}</span>
          @if(counts.get(parcel) > 0)
            <a class="button" href="/api/exports/${parcel.fileName()}?campaign=${page.encoded(campaign)}" download>${page.t("export.download", parcel.fileName())}</a>
          @endif
        </div>
      </section>
    @endfor
  </div>
`)

@import java.util.Set
@import vantage.app.publication.Sheet
@import vantage.app.review.Review
@import vantage.app.web.Page
@import vantage.ontology.account.Field
@param Page page
@param Review review
!{var brief = Set.of(Field.PURPOSE, Field.DATE, Field.PLACE, Field.COORDINATES, Field.MAKER);}
<section class="card stack">
  <div class="row spread">
    <h2>${page.t("review.record")}</h2>
    <span class="badge ${review.fitToSend() ? "good" : "bad"}">${page.t(review.fitToSend() ? "review.fit" : "review.unfit")}</span>
  </div>
  <dl class="tiers">
    <div><dt>${page.t("review.contentTier")}</dt><dd>${review.tiers().content()} <small>${page.t("review.contentTier.of")}</small></dd></div>
    <div><dt>${page.t("review.metadataTier")}</dt><dd>${review.tiers().metadata()} <small>${page.t("review.metadataTier.of")}</small></dd></div>
  </dl>
  @if(!review.findings().isEmpty())
    <ul class="remarks">
      @for(var finding : review.findings())
        !{Field field = Field.spelt(String.valueOf(finding.key())).filter(Sheet.EDITABLE::contains).orElse(null);}
        <li class="${finding.blocking() ? "bad" : "warn"}">
          @if(field != null)<a href="#field-${field.spelling()}">${page.name("describe", field)}</a>@endif
          ${finding.message()}
        </li>
      @endfor
    </ul>
  @endif
  @if(!review.advice().isEmpty())
    <h3>${page.t("review.raise")}</h3>
    <ul class="remarks">
      @for(var advice : review.advice())
        <li>
          @if(advice.field() != null && Sheet.EDITABLE.contains(advice.field()))
            <a href="#field-${advice.field().spelling()}">${page.name("describe", advice.field())}</a>
          @endif
          ${advice.field() != null && brief.contains(advice.field()) ? page.name("review.raise", advice.field()) : advice.sentence()}
        </li>
      @endfor
    </ul>
  @endif
  <p class="quiet">${page.t("review.tiers.hint")}</p>
</section>

@import java.util.ArrayList
@import java.util.List
@import java.util.Map
@import vantage.app.review.Review
@import vantage.app.review.web.ReviewForm
@import vantage.app.web.Page
@import vantage.ontology.account.Field
@param Page page
@param Review review
@param String defaultLanguage
!{var said = review.sheet().written();}
!{var findings = review.findings();}
<section class="card stack">
  <h2>${page.t("review.description")}</h2>
  @for(Field field : List.of(Field.TITLE, Field.DESCRIPTION))
    @template.review.field(page = page, field = field, value = said.get(field), findings = findings)
  @endfor
  <div class="fields">
    @template.review.field(page = page, field = Field.LANGUAGE, value = said.language(), findings = findings, blank = defaultLanguage)
    @for(Field field : List.of(Field.TYPE, Field.MATERIAL, Field.TECHNIQUE, Field.SUBJECT, Field.DIMENSIONS, Field.MAKER, Field.DATE, Field.PLACE, Field.COORDINATES, Field.PURPOSE))
      @template.review.field(page = page, field = field, value = said.get(field), findings = findings)
    @endfor
  </div>
  !{List<String> languages = new ArrayList<>(said.translations().keySet()); languages.add("");}
  @for(int place = 0; place < languages.size(); place++)
    !{String language = languages.get(place); String prefix = ReviewForm.prefix(place);}
    !{Map<Field, String> texts = said.translations().getOrDefault(language, Map.of());}
    <details class="translation">
      <summary>@if(language.isEmpty())${page.t("review.addLanguage")}@else@template.publication.language(page, language)@endif</summary>
      <div class="stack">
        <p class="quiet">${page.t(language.isEmpty() ? "review.addLanguage.hint" : "review.translation.hint")}</p>
        <div class="fields">
          @template.review.field(page = page, field = Field.LANGUAGE, value = language, prefix = prefix)
          @for(Field field : Field.TRANSLATABLE)
            @if(field != Field.DESCRIPTION)
              @template.review.field(page = page, field = field, value = texts.get(field), prefix = prefix)
            @endif
          @endfor
        </div>
        @template.review.field(page = page, field = Field.DESCRIPTION, value = texts.get(Field.DESCRIPTION), prefix = prefix)
      </div>
    </details>
  @endfor
  <details class="translation" open="${said.get(Field.VIEWER) != null && !said.get(Field.VIEWER).isEmpty()}">
    <summary>${page.t("review.ownViewer")}</summary>
    <div class="fields">
      @for(Field field : List.of(Field.VIEWER, Field.OEMBED))
        @template.review.field(page = page, field = field, value = said.get(field), findings = findings)
      @endfor
    </div>
  </details>
  @template.review.terms(page)
</section>

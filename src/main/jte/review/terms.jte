@import java.util.Locale
@import vantage.app.web.Page
@import vantage.ontology.terms.Aat
@param Page page
<%-- Suggestions: the terms that the records link to the Getty thesaurus, and the codes of languages. --%>
<datalist id="terms-type">@for(var concept : Aat.all(Aat.Facet.TYPE))<option value="${concept.label()}"></option>@endfor</datalist>
<datalist id="terms-material">@for(var concept : Aat.all(Aat.Facet.MATERIAL))<option value="${concept.label()}"></option>@endfor</datalist>
<datalist id="terms-language">
  @for(String code : Locale.getISOLanguages())<option value="${code}">@template.publication.language(page, code)</option>@endfor
</datalist>

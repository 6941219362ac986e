@import vantage.app.web.Page
@import vantage.ontology.terms.Rights
@param Page page
@param String stated
@if(Rights.of(stated).isPresent())
  <a href="${Rights.mended(stated)}">${page.name("rights", Rights.of(stated).get())}</a>
@else
  ${stated}
@endif

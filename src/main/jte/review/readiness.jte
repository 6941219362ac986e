@import vantage.app.publication.Access
@import vantage.app.review.Queue
@import vantage.app.web.Page
@import vantage.ontology.account.Field
@param Page page
@param Queue.Waiting model
<%-- Whether a waiting model can be approved from the list, and what would then keep it from the public. --%>
!{var holding = model.publication();}
@for(var fault : model.faults())
  <span class="badge bad" title="${fault.message()}">
    ${page.t("reviews.fault", Field.spelt(String.valueOf(fault.key())).map(field -> page.name("describe", field)).orElse(page.t("reviews.translations")))}
  </span>
@endfor
@if(!model.concerns().isEmpty())
  <span class="badge warn" title="${String.join(" ", model.concerns())}">${page.t("reviews.doubtful")}</span>
@elseif(model.faults().isEmpty())
  <span class="badge good">${page.t("reviews.ready")}</span>
@endif
@if(holding.access() != Access.OPEN)
  <span class="badge">${page.name("access", holding.access())}</span>
@elseif(holding.underEmbargo())
  <span class="badge">${page.t("publication.embargoedUntil", page.date(holding.embargoUntil()))}</span>
@endif

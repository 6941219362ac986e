@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.web.Page
@param Page page
@param Entry object
<%-- For the tabs that would otherwise only say that there is no model. --%>
@if(object.status() == Status.ERASED)
  <p class="notice warn"><strong>${page.name("objects.now", object.status())}.</strong> ${object.note()}</p>
@endif

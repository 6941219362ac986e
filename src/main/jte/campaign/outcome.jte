@import vantage.app.plan.Totals
@import vantage.app.plan.output.Digest
@import vantage.app.web.Page
@param Page page
@param Digest digest
@param Totals totals
<td class="figure">${page.number(totals.objects(), 0)}</td>
<td class="figure">${digest.money().of(totals.cost().likely())}</td>
<td class="figure">${totals.finish() == null ? "" : page.date(totals.finish().likely())}</td>

@import vantage.app.erasure.Item
@import vantage.app.erasure.Plan
@import vantage.app.production.Entry
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param Plan plan
@param String reason
!{String path = Tab.SCANS.pathOf(object.number()) + "/erasure"; long destroyed = plan.files().stream().filter(Item::destroyed).count();}
@template.objects.bench(page = page, object = object, part = "erasure", content = @`
  <div class="with-side">
    <section class="card stack" aria-labelledby="plan">
      <h2 id="plan">${page.t("erasure.confirm.title")}</h2>
      @if(destroyed < plan.files().size())
        <p class="notice warn">${page.t("erasure.shared", plan.files().size() - destroyed)}</p>
      @endif
      @template.erasure.files(page = page, files = plan.files(), past = false)
    </section>
    <form class="card stack" method="post" action="${path}/confirm">
      <h2>${page.t("erasure.confirm")}</h2>
      <p class="notice bad">${page.t("erasure.destroys", destroyed)}</p>
      <ul>
        @if(!plan.digitisations().isEmpty())<li>${page.t("erasure.ends", plan.digitisations().size())}</li>@endif
        @if(plan.withdraws())<li><strong>${page.t("erasure.withdraws")}</strong></li>@endif
        <li>${page.t("erasure.left", plan.originalsLeft())}</li>
      </ul>
      <dl class="facts"><dt>${page.t("erasure.reason")}</dt><dd>${reason}</dd></dl>
      <input type="hidden" name="seal" value="${plan.seal()}">
      <label class="field"><span>${page.t("erasure.number", object.number())}</span><input name="number" autocomplete="off" required></label>
      <div class="row"><button class="danger">${page.t("erasure.erase")}</button><a class="button" href="${path}">${page.t("erasure.back")}</a></div>
    </form>
  </div>
`)

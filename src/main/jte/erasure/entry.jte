@import vantage.app.erasure.Erasure
@import vantage.app.erasure.Item
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Erasure erasure
!{long destroyed = erasure.files().stream().filter(Item::destroyed).count();}
<article class="card stack">
  <p><a class="number" href="${Tab.PROGRESS.pathOf(erasure.number())}">${erasure.number()}</a> <span class="quiet">${page.t("erasure.by", page.time(erasure.orderedAt()), erasure.who())}</span></p>
  <p>${erasure.why()}</p>
  @if(erasure.finishedAt() == null)<p class="notice warn">${page.t("erasure.unfinished.text")}</p>@endif
  <details>
    <summary>${page.t("erasure.count", destroyed, erasure.files().size() - destroyed)}</summary>
    @template.erasure.files(page = page, files = erasure.files(), past = true)
  </details>
</article>

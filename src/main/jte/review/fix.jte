@import java.util.List
@import vantage.app.web.Page
@import vantage.ontology.account.Field
@param Page page
<dialog id="fix" aria-labelledby="fix-title">
  <form class="stack" method="post" action="/reviews/fix" data-for-selected>
    <h2 id="fix-title">${page.t("reviews.fix.title")}</h2>
    <p class="quiet">${page.t("reviews.fix.hint")}</p>
    <div class="fields">
      @for(Field field : List.of(Field.RIGHTS, Field.OBJECT_RIGHTS, Field.CREDIT, Field.PURPOSE, Field.LANGUAGE, Field.TYPE, Field.MATERIAL, Field.TECHNIQUE, Field.DATE, Field.MAKER, Field.PLACE, Field.COORDINATES))
        @template.review.field(page = page, field = field, blank = page.t("reviews.fix.blank"), hinted = false)
      @endfor
    </div>
    <label class="choice">
      <input type="checkbox" name="replace" value="true">
      <span>${page.t("reviews.fix.replace")}<small>${page.t("reviews.fix.replace.hint")}</small></span>
    </label>
    <div class="row">
      <button class="primary">${page.t("reviews.fix.do")}</button>
      <button type="button" data-closes>${page.t("ui.cancel")}</button>
    </div>
    @template.review.terms(page)
  </form>
</dialog>

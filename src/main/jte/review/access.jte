@import java.time.LocalDate
@import vantage.app.publication.Access
@import vantage.app.web.Page
@param Page page
@param Access chosen = null
@param LocalDate embargoUntil = null
<fieldset>
  <legend class="visually-hidden">${page.t("access.title")}</legend>
  @for(Access access : Access.values())
    <label class="choice">
      <input type="radio" name="access" value="${access}" checked="${access == chosen}" required>
      <span>${page.name("access", access)}<small>${page.name("access.hint", access)}</small></span>
    </label>
  @endfor
</fieldset>
<label class="field">
  <span>${page.t("access.embargo")}</span>
  <input type="date" name="embargoUntil" value="${embargoUntil == null ? "" : embargoUntil.toString()}">
  <small>${page.t("access.embargo.hint")}</small>
</label>

@import vantage.app.web.Page
@param Page page
@param String name
@param boolean value
<fieldset>
  <legend>${page.t("rig." + name)}</legend>
  @for(boolean each : new boolean[] {true, false})
    <label class="choice"><input type="radio" name="${name}" value="${String.valueOf(each)}" checked="${each == value}">${page.t("rig." + name + "." + each)}</label>
  @endfor
</fieldset>

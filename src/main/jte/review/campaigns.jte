@import java.util.List
@import vantage.app.web.Page
@param Page page
@param List<String> campaigns
@if(!campaigns.isEmpty())
  <label class="field">
    <span>${page.t("reviews.campaign")}</span>
    <select name="campaign">
      <option value="">${page.t("reviews.any")}</option>
      @for(String campaign : campaigns)
        <option value="${campaign}" selected="${campaign.equals(page.parameter("campaign"))}">${campaign}</option>
      @endfor
    </select>
  </label>
@endif

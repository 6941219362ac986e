@import java.util.List
@import vantage.app.custody.QrLabel
@import vantage.app.web.Page
@import vantage.app.web.Paged
@param Page page
@param List<String> numbers
@param List<String> campaigns
@param String service
@param Paged<QrLabel> labels = null
@param String slip = null
!{boolean any = labels != null && !labels.items().isEmpty();}
@template.ui.page(page = page, title = page.t("labels.title"), assets = "/css/labels.css /js/labels.js", content = @`
  <header class="page-head no-print">
    <div><h1>${page.t("labels.title")}</h1><p class="lead">${page.t("labels.lead")}</p></div>
    @if(any)<button class="primary large" id="print">${page.t("labels.print", labels.items().size())}</button>@endif
  </header>
  <form class="card stack no-print" action="/labels">
    @if(slip != null)<p class="notice bad" role="alert">${slip}</p>@endif
    <div class="fields">
      <label class="field"><span>${page.t("labels.numbers")}</span><textarea name="number" rows="3" spellcheck="false">${String.join("\n", numbers)}</textarea></label>
      <label class="field"><span>${page.t("labels.campaign")}</span>
        <select name="campaign">
          <option value="">${page.t("labels.noCampaign")}</option>
          @for(String name : campaigns)<option value="${name}" selected="${name.equals(page.parameter("campaign"))}">${name}</option>@endfor
        </select>
      </label>
    </div>
    <div class="row"><button>${page.t("labels.show")}</button></div>
  </form>
  @if(any)
    @if(service.matches("https?://(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?"))
      <p class="notice warn no-print">${page.t("labels.loopback", service)}</p>
    @endif
    <p class="quiet no-print">${page.t("labels.paper")}</p>
    <ul class="labels">
      @for(QrLabel label : labels.items())
        <li>
          <svg viewBox="0 0 ${label.side()} ${label.side()}" role="img" aria-label="${page.t("labels.code", label.number())}"><path d="${label.outline()}"/></svg>
          <div><strong>${label.number()}</strong><p>${label.title()}</p></div>
        </li>
      @endfor
    </ul>
  @elseif(slip == null)
    @template.ui.empty(title = page.t("labels.none"), text = page.t("labels.none.text"))
  @endif
  @if(labels != null)@template.ui.pager(page, labels)@endif
`)

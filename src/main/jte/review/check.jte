@import vantage.app.review.OutsideRecords
@import vantage.app.validation.CheckedFile
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.ontology.account.Field
@param Page page
@param OutsideRecords last = null
@param Paged<CheckedFile> files = null
@template.ui.page(page = page, title = page.t("outside.title"), assets = "/css/review.css", content = @`
  <header>
    <p class="eyebrow"><a href="/publishing">${page.t("section.PUBLISHING")}</a></p>
    <h1>${page.t("outside.title")}</h1>
    <p class="lead">${page.t("outside.lead")}</p>
  </header>
  <div class="with-side">
    <div class="stack">
      @if(last == null)
        @template.ui.empty(title = page.t("outside.empty"), text = page.t("outside.empty.text"))
      @else
        <div class="notice row spread ${last.passed() == files.total() ? "good" : "warn"}">
          <p>${page.t(last.mendedCopy() == null ? "outside.verdict" : "outside.verdict.mended", last.name(), last.passed(), files.total())}</p>
          @if(last.mendedCopy() != null)
            <a class="button" href="/publishing/check/mended">${page.t("outside.download")}</a>
          @endif
        </div>
        @for(CheckedFile file : files.items())
          !{var verdict = file.verdict();}
          <section class="card stack">
            <div class="row spread">
              <h2 class="file">${file.name()}</h2>
              <span class="badge ${verdict.passes() ? "good" : "bad"}">${page.t(verdict.passes() ? "review.fit" : "review.unfit")}</span>
            </div>
            <ul class="remarks">
              @for(var fault : verdict.faults())
                <li class="${fault.blocking() ? "bad" : "warn"}">${fault.sentence()} @if(fault.mendable())<strong>${page.t("outside.mendable")}</strong>@endif</li>
              @endfor
              @for(String change : file.changes())<li class="good">${change}</li>@endfor
            </ul>
            @if(verdict.tiers() != null)
              <details>
                <summary>${page.t("outside.tiers", verdict.tiers().content(), verdict.tiers().metadata())}</summary>
                <ul class="remarks">@for(var advice : verdict.tiers().advice())<li>${advice.sentence()}</li>@else<li>${page.t("outside.top")}</li>@endfor</ul>
              </details>
            @endif
          </section>
        @endfor
        @template.ui.pager(page = page, paged = files)
      @endif
    </div>
    <div class="card">
      @template.ui.upload(page = page, action = "/publishing/check", label = page.t("outside.file"), accept = ".xml,.zip", button = page.t("outside.do"), fields = @`
        <label class="choice">
          <input type="checkbox" name="mend" value="true">
          <span>${page.t("outside.mend")}<small>${page.t("outside.mend.hint")}</small></span>
        </label>
        <details>
          <summary>${page.t("outside.gaps")}</summary>
          <div class="stack">
            @template.review.field(page = page, field = Field.LANGUAGE, hinted = false, blank = page.t("reviews.fix.blank"))
            @template.review.field(page = page, field = Field.RIGHTS, hinted = false, blank = page.t("reviews.fix.blank"))
          </div>
        </details>
      `)
      @template.review.terms(page)
    </div>
  </div>
`)

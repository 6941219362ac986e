@import vantage.app.campaign.live.Draft
@import vantage.app.inventory.Prohibition
@import vantage.app.plan.output.Phrases
@import vantage.app.web.Page
@param Page page
@param Draft draft
!{var preview = draft.preview();}
@if(!preview.samples().isEmpty())
  <section class="card stack">
    <h2>${page.t("sheet.samples")}</h2>
    <div class="table" tabindex="0" role="group" aria-label="${page.t("sheet.samples")}">
      <table>
        <thead><tr><th>${page.t("campaign.object")}</th><th>${page.t("sheet.size")}</th><th>${page.t("campaign.detail.MATERIAL")}</th><th>${page.t("sheet.meaning.RESTRICTIONS")}</th></tr></thead>
        <tbody>
          @for(var item : preview.samples())
            <tr>
              <th>${item.id()} <small class="under" dir="auto">${Phrases.cut(item.label().name(), 60)}</small></th>
              <td>@template.campaign.size(page, item) <small class="under">${item.dimensions().typed() == null ? "" : Phrases.cut(item.dimensions().typed(), 80)}</small></td>
              <td>@template.campaign.material(page, item) <small class="under">${item.materials().typed() == null ? "" : Phrases.cut(item.materials().typed(), 60)}</small></td>
              <td>@template.campaign.prohibitions(page, Prohibition.in(item.care())) <small class="under" dir="auto">${item.care().notes() == null ? "" : Phrases.cut(item.care().notes(), 80)}</small></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
@if(preview.problems() > 0)
  <section class="card stack" id="problems">
    <h2>${page.t("sheet.problems", preview.problems())}</h2>
    <p class="quiet">${page.t("sheet.problems.text")}</p>
    <ul class="points">
      @for(var problem : preview.firstProblems())
        <li><strong>${Phrases.place(problem)}:</strong> ${problem.message()}</li>
      @endfor
    </ul>
  </section>
@endif

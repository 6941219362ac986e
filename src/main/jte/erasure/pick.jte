@import java.util.List
@import vantage.app.erasure.Erasure
@import vantage.app.erasure.Original
@import vantage.app.production.Entry
@import vantage.app.production.TrayFile
@import vantage.app.report.Wording
@import vantage.app.web.Page
@import vantage.app.web.Tab
@param Page page
@param Entry object
@param List<Original> originals
@param List<TrayFile> current
@param List<Erasure> erasures
!{String path = Tab.SCANS.pathOf(object.number());}
@template.objects.bench(page = page, object = object, part = "erasure", content = @`
  @if(originals.isEmpty())
    @template.ui.empty(title = page.t("erasure.nothing"), text = page.t("erasure.nothing.text"))
  @else
    <form class="card stack" method="post" action="${path}/erasure">
      <h2>${page.t("erasure.title")}</h2>
      <p>${page.t("erasure.lead")}</p>
      <div class="table">
        <table>
          <thead>
          <tr>
            <th class="tick"><input type="checkbox" data-select-all="file" aria-label="${page.t("ui.selectAll")}"></th>
            <th>${page.t("erasure.file")}</th><th>${page.t("erasure.uploaded")}</th><th class="figure">${page.t("erasure.size")}</th><th>SHA-256</th>
          </tr>
          </thead>
          <tbody>
          @for(Original file : originals)
            !{var listed = current.stream().filter(each -> each.sha256().equals(file.sha256())).findFirst();}
            <tr>
              <td><input type="checkbox" name="file" value="${file.sha256()}" aria-label="${page.t("ui.select", file.name())}"></td>
              <td>
                @if(listed.isPresent())
                  <a href="${path}/original?name=${page.encoded(listed.get().name())}" download>${file.name()}</a> <span class="badge">${page.t("erasure.current")}</span>
                @else
                  ${file.name()}
                @endif
              </td>
              <td class="nowrap">@if(file.uploadedAt() != null)${page.time(file.uploadedAt())}@endif</td>
              <td class="figure">${Wording.bytes(file.bytes())}</td>
              <td><code title="${file.sha256()}">${file.sha256().substring(0, 12)}</code></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      <label class="field"><span>${page.t("erasure.reason")}</span><textarea name="reason" rows="2" required></textarea><small>${page.t("erasure.reason.hint")}</small></label>
      <div class="row"><button class="primary">${page.t("erasure.plan")}</button><span class="quiet">${page.t("erasure.plan.hint")}</span></div>
    </form>
  @endif
  @if(!erasures.isEmpty())
    <section class="stack" aria-labelledby="erasures">
      <h2 id="erasures">${page.t("erasures.title")}</h2>
      @for(Erasure erasure : erasures)
        @template.erasure.entry(page, erasure)
      @endfor
    </section>
  @endif
`)

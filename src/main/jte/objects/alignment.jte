@import vantage.app.production.Alignments
@import vantage.app.production.Alignments.Fate
@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Entry object
@param Alignments.Alignment alignment
!{String path = ObjectKey.ofNumber(object.number()).path(); boolean mayChange = page.may(Role.TECHNICIAN) && object.status().isOpenToChange();}
!{var chosen = mayChange ? alignment.toAlign(page.parameter("scan")).orElse(null) : null;}
@template.objects.bench(page = page, object = object, part = "alignment", assets = chosen == null ? "" : "/js/alignment.js", content = @`
  @if(alignment.scans().isEmpty())
    @template.ui.empty(title = page.t("alignment.none"), text = page.t("alignment.none.text"))
  @else
    @for(String doubt : alignment.doubts())<p class="notice warn">${doubt}</p>@endfor
    @if(chosen != null)
      @template.objects.picker(page, path, chosen)
    @endif
    @if(mayChange && object.status() == Status.IN_DOUBT)
      <section class="stack" aria-labelledby="otherwise">
        <h2 id="otherwise">${page.t(chosen == null ? "alignment.ways" : "alignment.otherwise")}</h2>
        <div class="ways">
          <div class="card stack"><p>${page.t(chosen == null ? "alignment.more.text" : "alignment.again.text")}</p><a class="button" href="${path}/scans">${page.t("alignment.again")}</a></div>
          @if(chosen != null)
            <form class="card stack" method="post" action="${path}/alignment/drop"><p>${page.t("alignment.drop.text")}</p><button name="scan" value="${chosen.name()}">${page.t("alignment.dropOne", chosen.name())}</button></form>
          @endif
          <form class="card stack" method="post" action="${path}/alignment/accept"><p>${page.t("alignment.accept.text")}</p><button>${page.t("alignment.accept")}</button></form>
        </div>
      </section>
    @endif
    <form class="stack" method="post" action="${path}/alignment/drop" data-confirm="${object.status().hasModel() ? page.t("scans.again.confirm") : null}">
      <h2>${page.t("alignment.all")}</h2>
      <div class="table">
        <table>
          <thead><tr><th>${page.t("alignment.scan")}</th><th>${page.t("alignment.fate")}</th>@if(mayChange)<th><span class="visually-hidden">${page.t("alignment.actions")}</span></th>@endif</tr></thead>
          <tbody>
            @for(var scan : alignment.scans())
              <tr>
                <th scope="row">${scan.name()}</th>
                <td>
                  <span class="badge ${scan.fate() == Fate.PLACED ? "good" : scan.fate() == Fate.DROPPED ? "" : "warn"}">${page.name("alignment.fate", scan.fate())}</span>
                  @if(scan.fate() == Fate.UNPLACED || scan.fate() == Fate.UNUSABLE)<small>${scan.reason()}</small>@endif
                </td>
                @if(mayChange)
                  <td class="figure">
                    @if(scan.fate() == Fate.UNPLACED && scan != chosen)<a class="button" href="${page.with("scan", scan.name())}">${page.t("alignment.pick")}</a>@endif
                    @if(scan.fate() == Fate.DROPPED)
                      <button formaction="${path}/alignment/restore" name="scan" value="${scan.name()}">${page.t("alignment.restore")}</button>
                    @else
                      <button name="scan" value="${scan.name()}" aria-label="${page.t("alignment.dropOne", scan.name())}">${page.t("alignment.drop")}</button>
                    @endif
                  </td>
                @endif
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </form>
  @endif
`)

@import java.util.List
@import vantage.app.erasure.Item
@import vantage.app.report.Wording
@import vantage.app.web.Page
@param Page page
@param List<Item> files
@param boolean past
<div class="table">
  <table>
    <thead><tr><th>${page.t("erasure.file")}</th><th>${page.t("erasure.why")}</th><th class="figure">${page.t("erasure.size")}</th><th>${page.t("erasure.fate")}</th>@if(past)<th>SHA-256</th>@endif</tr></thead>
    <tbody>
    @for(Item file : files)
      <tr>
        <td>@if(file.kind() == Item.Kind.PICKED)<strong>${file.name()}</strong>@else${file.name()}@endif</td>
        <td>${page.name("erasure.kind", file.kind())}</td>
        <td class="figure">@if(file.kind() != Item.Kind.LIBRARY)${Wording.bytes(file.bytes())}@endif</td>
        <td>@if(file.destroyed())${page.t(past ? "erasure.destroyed" : "erasure.goes")}@else<strong>${page.t(past ? "erasure.stayed" : "erasure.stays", file.keptFor())}</strong>@endif</td>
        @if(past)<td><code>${file.sha256()}</code></td>@endif
      </tr>
    @endfor
    </tbody>
  </table>
</div>

@import java.util.List
@import vantage.app.report.Wording
@import vantage.ontology.account.Figure
@import vantage.ontology.account.SourceScan
@param List<SourceScan> all
@param boolean photographs
!{var scans = all.stream().filter(each -> each.isPhotograph() == photographs).toList(); String name = photographs ? "photographs" : "scans";}
!{var columns = scans.stream().flatMap(each -> each.figures().stream()).map(Figure::label).distinct().toList();}
@if(!scans.isEmpty())
    <section aria-labelledby="${name}">
        <h2 id="${name}">The ${name}</h2>
        <p class="lead">This page may be published, so each that was used has a number and the start of its SHA-256 in place of its name.
            @if(!photographs)<code>poses.json</code> names them, in the same order.@endif</p>
        <div class="wide" tabindex="0" role="group" aria-labelledby="${name}">
            <table>
                <thead>
                <tr>
                    <th scope="col">${photographs ? "Photograph" : "Scan"}</th>
                    @if(!photographs)<th scope="col" class="amount">Points</th>@endif
                    @for(var column : columns)<th scope="col" class="amount">${column}</th>@endfor
                    <th scope="col" class="use">In the model</th>
                </tr>
                </thead>
                <tbody>
                @for(var scan : scans)
                    <tr class="${scan.used() ? null : "left-out"}">
                        <th scope="row">${scan.file().name()} <code class="hash">${scan.file().sha256().substring(0, 12)}</code></th>
                        @if(!photographs)<td class="amount">${Wording.number(scan.file().points())}</td>@endif
                        @for(var column : columns)
                            <td class="amount">${scan.figures().stream().filter(figure -> figure.label().equals(column)).map(Wording::of).findFirst().orElse("–")}</td>
                        @endfor
                        <td class="use">@if(scan.used())Yes@else<strong>No.</strong> ${scan.leftOutBecause()}@endif</td>
                    </tr>
                @endfor
                </tbody>
            </table>
        </div>
    </section>
@endif

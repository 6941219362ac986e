@import vantage.app.report.Concern
@import vantage.app.report.Report
@import vantage.app.report.Wording
@param Report report
!{var pressing = Concern.pressing(report);}
!{var used = report.digitisation().scans().stream().filter(scan -> scan.used()).toList();}
!{var advice = Concern.advice(report);}
<section class="verdict ${pressing.isEmpty() ? "finished" : "attention"}" aria-labelledby="verdict">
    @if(pressing.isEmpty())
        <h2 id="verdict">Finished</h2>
        <p>The model was made from ${Wording.sources(used)}${used.size() == report.digitisation().scans().size() ? ", with none left out" : ""}.
            Its records hold the fields that Europeana requires.</p>
    @else
        <h2 id="verdict">The model is made, but please look at ${pressing.size() == 1 ? "one thing" : pressing.size() + " things"}</h2>
        @template.report.concerns(pressing)
    @endif
    @if(!advice.isEmpty())
        <h3>Also worth knowing</h3>
        @template.report.concerns(advice)
    @endif
    @if(report.records().findings().stream().anyMatch(finding -> finding.example() != null))
        <p class="quiet">Type such lines, with your own values, in the file <code>object.yaml</code> beside the scans,
            or give them as options. Then run Vantage again.</p>
    @endif
</section>

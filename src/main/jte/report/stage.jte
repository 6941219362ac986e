@import vantage.app.report.StageSummary
@import vantage.app.report.Wording
@import vantage.ontology.account.Surface
@param StageSummary summary
@param Surface surface
<li>
    <div class="about">
        <h3><span class="number">${summary.stage().ordinal() + 1}</span> ${summary.stage().title()}</h3>
        <p>${summary.stage().explanation(surface)}</p>
        <p class="quiet">Took ${Wording.duration(summary.time())}</p>
    </div>
    <div class="results">
        @if(!summary.figures().isEmpty())
            @template.report.figures(summary.figures())
        @endif
        @if(!summary.decisions().isEmpty())
            <h4>Decided</h4>
            <%-- A decision for each of fifty scans would bury the steps that follow. --%>
            @if(summary.decisions().size() > 5)
                <details>
                    <summary>${Wording.count(summary.decisions().size(), "decision")}, each with its reason</summary>
                    @template.report.decisions(summary.decisions())
                </details>
            @else
                @template.report.decisions(summary.decisions())
            @endif
        @endif
        @if(!summary.settings().isEmpty())
            <h4>Settings</h4>
            @template.report.figures(summary.settings())
        @endif
    </div>
</li>

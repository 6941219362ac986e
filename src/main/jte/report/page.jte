@import java.util.Objects
@import vantage.app.report.Embedded
@import vantage.app.report.Report
@import vantage.app.report.StageSummary
@import vantage.app.report.Wording
@import vantage.ontology.account.Intervention
@param Report report
@param Embedded embedded
!{var object = report.records().accepted();}
!{var steps = report.digitisation().steps();}
!{var title = Objects.requireNonNullElse(object.title(), Objects.requireNonNullElse(object.id(), "Untitled object"));}
<!doctype html>
<html lang="en-GB">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data: blob:; connect-src data: blob:">
    <title>${title} · Digitisation report</title>
    <link rel="icon" href="data:,">
    <style>$unsafe{embedded.styles()}</style>
</head>
<body>
<header>
    <p class="masthead"><span>${object.institution()}</span> <span>Digitisation report</span></p>
    <h1 lang="${object.language()}" dir="auto">${title}</h1>
    @if(object.description() != null)
        <p class="description" lang="${object.language()}" dir="auto">${object.description()}</p>
    @endif
</header>
<main>
    @template.report.verdict(report)
    @template.report.model(report, title, embedded.stillBase64())
    @if(report.capture() != null)
        @template.report.capture(report.capture())
    @endif
    <section aria-labelledby="steps">
        <h2 id="steps">How the model was made</h2>
        <ol class="stages">
            @for(var summary : StageSummary.of(steps))
                @template.report.stage(summary, report.digitisation().surface())
            @endfor
        </ol>
        @if(!report.digitisation().interventions().isEmpty())
            <h3>Work by people and other software</h3>
            <ul>
                @for(var each : report.digitisation().interventions())
                    <li>${each.what()}@if(each.kind() == Intervention.Kind.OTHER_SOFTWARE && each.agent() != null) The software was ${each.agent()}.@endif</li>
                @endfor
            </ul>
        @endif
    </section>
    @template.report.scans(report.digitisation().scans(), false)
    @template.report.scans(report.digitisation().scans(), true)
    @template.report.files(report)
</main>
<footer>
    @if(!steps.isEmpty())
        !{var last = steps.get(steps.size() - 1);}
        <p>Made with ${last.software()} on ${Wording.moment(last.end())}.</p>
    @endif
    <details>
        <summary>The viewer uses three.js</summary>
        <pre>${embedded.licence()}</pre>
    </details>
</footer>
<%-- The bulk comes last, so that the text shows at once. --%>
<script type="application/octet-stream" id="model-data">$unsafe{embedded.modelBase64()}</script>
<script type="importmap">$unsafe{embedded.importMap()}</script>
<script type="module">
    import { showModel } from "viewer";

    const text = atob(document.getElementById("model-data").textContent);
    const glb = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    showModel(document.getElementById("model"), glb.buffer);
</script>
</body>
</html>

@import java.util.stream.Stream
@import vantage.app.report.Report
@import vantage.app.report.Wording
@import vantage.ontology.Records
@param Report report
!{var records = report.records().documents().stream().map(Records.Document::file);}
<section aria-labelledby="files">
    <h2 id="files">The files delivered</h2>
    <p class="lead">The code under each file is its SHA-256 fingerprint, with which an archive can prove that it is unchanged.
        @if(report.records().folderUrl() != null)
            For the records’ links to work, publish this page and the files that are not marked private in the folder
            <code>${report.records().folderUrl()}</code>
        @endif
    </p>
    <table>
        <thead>
        <tr><th scope="col">File</th><th scope="col">What it is</th><th scope="col" class="amount">Size</th></tr>
        </thead>
        <tbody>
        @for(var file : Stream.concat(report.digitisation().delivered().stream(), records).toList())
            <tr>
                <th scope="row">${file.name()}</th>
                <td>${file.role().explanation()}@if(file.triangles() > 0) (${Wording.count(file.triangles(), "triangle")})@endif@if(file.namesSources()). <strong>Private:</strong> it gives your files’ own names@endif
                    <code class="hash">${file.sha256()}</code></td>
                <td class="amount">${Wording.bytes(file.bytes())}</td>
            </tr>
        @endfor
        </tbody>
    </table>
</section>

@import vantage.app.pipeline.bench.Results
@import vantage.app.production.Chronicle
@import vantage.app.report.Wording
@import vantage.app.web.Page
@param Page page
@param String path
@param Chronicle.Story story
!{String query = "?digitisation=" + story.digitisationId();}
<section class="card stack" aria-labelledby="files">
  <h2 id="files">${page.t("objects.files")}</h2>
  @if(story.has(Results.THUMBNAIL))<img class="picture" src="${path}/files/${Results.THUMBNAIL}${query}" alt="${page.t("objects.picture")}" width="1000" height="1000">@endif
  @if(story.has(Results.REPORT))<a class="button" href="${path}/files/${Results.REPORT}${query}">${page.t("objects.report")}</a>@endif
  @if(story.files().size() > Results.ALL.size())<a class="button" href="${path}/photographs">${page.t("objects.toPhotographs")}</a>@endif
  <ul class="lines">
    @for(var file : story.files())
      @if(!file.name().equals(Results.REPORT) && !file.name().equals(Results.THUMBNAIL))
        <li><a href="${path}/files/${file.name()}${query}" download>${page.t("objects.file." + file.name())}</a> <small>${file.name()} · ${Wording.bytes(file.bytes())}</small></li>
      @endif
    @endfor
  </ul>
</section>

@import org.springframework.http.ProblemDetail
@import vantage.app.web.Page
@param Page page
@param ProblemDetail problem
!{int status = problem.getStatus();}
!{String title = page.t(status == 404 || status == 503 ? "problem.title." + status : status >= 500 ? "problem.title.500" : "problem.title");}
@if(page.signedIn())
  @template.ui.page(page = page, title = title, content = @`
    <div class="empty">
      <h1>${title}</h1>
      <p>${problem.getDetail()}</p>
      <a class="button" href="/">${page.t("problem.home")}</a>
    </div>
  `)
@else
  @template.ui.entrance(page = page, title = title, content = @`<p>${problem.getDetail()}</p>`)
@endif

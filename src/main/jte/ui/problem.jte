@import org.springframework.http.ProblemDetail
@import vantage.app.web.Page
@param Page page
@param ProblemDetail problem
!{String title = page.t(problem.getStatus() == 404 ? "problem.title.404" : problem.getStatus() >= 500 ? "problem.title.500" : "problem.title");}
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

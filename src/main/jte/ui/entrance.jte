@import gg.jte.Content
@import vantage.app.web.Page
@param Page page
@param String title
@param boolean forms = false
@param Content content
<%-- A page of one card, for somebody who is not signed in. --%>
<!doctype html>
<html lang="${page.language()}">
<head>
  @template.ui.head(title = title + " · Vantage", assets = new String[0])
  @if(forms)
    @template.ui.forms(page)
  @endif
</head>
<body>
<main class="entrance">
  <p class="brand"><img src="/icon.svg" alt="" width="36" height="36">Vantage</p>
  <div class="card stack">
    <h1>${title}</h1>
    ${content}
  </div>
</main>
</body>
</html>

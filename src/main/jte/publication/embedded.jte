@import vantage.app.publication.Exhibit
@import vantage.app.publication.PublicAddresses
@import vantage.app.web.Page
@param Page page
@param Exhibit exhibit
<!doctype html>
<html lang="${page.language()}">
<head>
  @template.ui.head(title = exhibit.title(), assets = new String[] {"/css/viewer.css", "/css/collection.css", "/js/viewer.js"})
  <meta name="robots" content="noindex">
</head>
<body>
<main class="embedded">
  <header>
    <h1 lang="${exhibit.language()}"><a href="${new PublicAddresses("", exhibit.key()).page()}" target="_blank">${exhibit.title()}</a></h1>
    <p class="quiet">${exhibit.credit()}</p>
  </header>
  @template.publication.model(page, exhibit)
</main>
</body>
</html>

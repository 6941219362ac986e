@import gg.jte.Content
@import vantage.app.publication.PublicAddresses
@import vantage.app.publication.Settings
@import vantage.app.web.Page
@param Page page
@param Settings settings
@param String title
@param String assets = ""
@param Content head = null
@param Content content
!{String name = settings.given() ? settings.institution() : page.t("collection.title");}
<!doctype html>
<html lang="${page.language()}">
<head>
  @template.ui.head(title = title + " · " + name, assets = ("/css/collection.css " + assets).split(" "))
  ${head}
</head>
<body>
<header class="masthead public">
  <a class="brand" href="${PublicAddresses.COLLECTION}">${name}</a>
  <a href="${PublicAddresses.COLLECTION}">${page.t("collection.all")}</a>
</header>
<main>${content}</main>
@if(settings.given())
  <footer class="colophon quiet">${name} · <a href="mailto:${settings.contact()}">${settings.contact()}</a></footer>
@endif
</body>
</html>

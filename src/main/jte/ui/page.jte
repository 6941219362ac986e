@import gg.jte.Content
@import vantage.app.web.Page
@import vantage.app.web.Section
@param Page page
@param String title
@param String assets = ""
@param Content content
<!doctype html>
<html lang="${page.language()}">
<head>
  @template.ui.head(title = title + " · Vantage", assets = assets.isEmpty() ? new String[0] : assets.split(" "))
  @template.ui.forms(page)
</head>
<body>
<a class="skip" href="#content">${page.t("ui.skip")}</a>
<header class="masthead">
  <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Vantage</a>
  <nav aria-label="${page.t("ui.menu")}">
    @for(Section section : Section.values())
      @if(section.isOfferedOn(page))
        <a href="${section.path()}" aria-current="${section.holds(page) ? "page" : null}">${page.name("section", section)}</a>
      @endif
    @endfor
  </nav>
  <div class="own">
    <a href="/find">${page.t("ui.find")}</a>
    <a href="/me" class="person">${page.caller().name()}</a>
    <form method="post" action="/sign-out" data-native>
      <input type="hidden" name="_csrf" value="${page.csrfToken()}">
      <button>${page.t("ui.signOut")}</button>
    </form>
  </div>
</header>
<main id="content" tabindex="-1">
  <noscript><p class="notice warn">${page.t("ui.noScript")}</p></noscript>
  @template.review.closure(page)
  @for(var notice : page.notices())
    <p class="notice ${notice.kind()}" role="status">${notice.sentence()}</p>
  @endfor
  ${content}
</main>
</body>
</html>

@import java.util.Locale
@import vantage.app.web.Page
@param Page page
@param String code
!{String name = Locale.forLanguageTag(code).getDisplayName(Locale.forLanguageTag(page.language()));}
${name.isEmpty() ? code : name}

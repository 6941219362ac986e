@import vantage.app.publication.Derivatives
@import vantage.app.publication.Exhibit
@import vantage.app.publication.PublicAddresses
@import vantage.app.web.Page
@param Page page
@param Exhibit exhibit
!{var here = new PublicAddresses("", exhibit.key());}
@template.publication.viewer(page = page, title = exhibit.title(), surface = exhibit.surface(), model = here.of(Derivatives.MODEL),
    preview = here.of(Derivatives.SMALL_MODEL), picture = here.of(Derivatives.PICTURE))

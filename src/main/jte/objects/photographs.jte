@import vantage.app.intake.Key
@import vantage.app.production.Album
@import vantage.app.production.Entry
@import vantage.app.production.Status
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Entry object
@param Album album
@param Album.Task task = null
!{String path = ObjectKey.ofNumber(object.number()).path(); String here = path + "/photographs"; boolean mayChange = page.may(Role.TECHNICIAN) && object.status().isOpenToChange() && album.hasSurface();}
@template.objects.bench(page = page, object = object, part = "photographs", assets = task == null ? "" : "/js/photographs.js", content = @`
  @if(album.branch().route() == null)
    @template.ui.empty(title = page.t("photographs.none"), text = page.t("photographs.none.text"))
  @else
    @for(String doubt : album.doubts())<p class="notice warn">${doubt}</p>@endfor
    @if(task != null)
      @template.objects.marker(page, path, task)
    @endif
    @if(mayChange)
      <div class="ways">
        @if(album.branch().reads(Key.SCALE_DISTANCE) && (task == null || task.kind() != Album.Task.Kind.SCALE))
          <div class="card stack">
            <p>${!album.scaled() ? page.t("photographs.unscaled") : album.distance() == null ? page.t("photographs.scaled") : page.t("photographs.scaledBy", album.distance())}</p>
            <a class="button" href="${here}?task=SCALE">${page.t("photographs.toScale")}</a>
          </div>
        @endif
        <div class="card stack"><p>${page.t("photographs.more.text")}</p><a class="button" href="${path}/scans">${page.t("photographs.more")}</a></div>
        @if(object.status() == Status.IN_DOUBT)
          <form class="card stack" method="post" action="${path}/alignment/accept"><p>${page.t("photographs.accept.text")}</p><button>${page.t("alignment.accept")}</button></form>
        @endif
      </div>
    @endif
    @if(!album.byProducts().isEmpty())
      <section class="stack" aria-labelledby="by-products">
        <h2 id="by-products">${page.t("photographs.byProducts")}</h2>
        <div class="ways">
          @for(var file : album.byProducts())
            <div class="card stack">
              @if(file.mediaType().startsWith("image/"))<img class="picture" src="${path}/files/${file.name()}" alt="">@endif
              <p>${page.t("photographs.about." + file.name())}</p>
              <a class="button" href="${path}/files/${file.name()}" download>${page.t("objects.file." + file.name())}</a>
            </div>
          @endfor
        </div>
      </section>
    @endif
    <form class="stack" method="post" action="${here}/forget">
      <h2>${page.t("photographs.all", album.photographs().size())} <small>${page.name("photographs.route", album.branch().route())}</small></h2>
      <ul class="contacts">
        @for(var photograph : album.photographs())
          !{String name = page.encoded(photograph.name());}
          <li class="card stack">
            <img src="/api${here}/picture?name=${name}" alt="" loading="lazy" width="320" height="240">
            <p><strong>${photograph.name()}</strong> <span class="badge ${photograph.leftOutBecause() == null ? "good" : "warn"}">${page.t(photograph.leftOutBecause() == null ? "photographs.used" : "photographs.leftOut")}</span></p>
            @if(photograph.leftOutBecause() != null)<small>${photograph.leftOutBecause()}</small>@endif
            @if(photograph.marked())<small>${page.t("photographs.marked")}</small>@endif
            @if(mayChange && album.branch().reads(Key.PICKS))
              <div class="row">
                <a href="${here}?task=PICKS&amp;photograph=${name}" aria-label="${page.t("photographs.place")}: ${photograph.name()}">${page.t("photographs.place")}</a>
                <a href="${here}?task=CARD&amp;photograph=${name}" aria-label="${page.t("photographs.card")}: ${photograph.name()}">${page.t("photographs.card")}</a>
                @if(photograph.marked())<button name="photograph" value="${photograph.name()}">${page.t("photographs.forget")}</button>@endif
              </div>
            @endif
          </li>
        @endfor
      </ul>
    </form>
  @endif
`)

@import java.time.format.TextStyle
@import java.util.Locale
@import java.util.stream.Collectors
@import vantage.app.catalogue.Institution
@import vantage.app.catalogue.Resources
@import vantage.app.web.Page
@param Page page
@param Resources resources
@param Institution institution
<section class="card stack">
  <div class="row spread"><h2>${page.t("equipment.people")}</h2><a class="button" href="/equipment/entry?part=PEOPLE">${page.t("equipment.person.add")}</a></div>
  @if(resources.people().isEmpty())
    <p class="notice">${page.t("equipment.people.none")}</p>
  @else
    <div class="table">
      <table class="flush">
        <thead>
          <tr>
            <th>${page.t("equipment.key.name")}</th><th>${page.t("equipment.skills")}</th><th>${page.t("equipment.days")}</th>
            <th>${page.t("equipment.key.leave")}</th><th class="tick"><span class="visually-hidden">${page.t("equipment.change")}</span></th>
          </tr>
        </thead>
        <tbody>
          @for(int place = 0; place < resources.people().size(); place++)
            !{var person = institution.people().get(place);}
            !{var devices = institution.owned().stream().filter(each -> person.canRun(each.device())).map(each -> each.device().name()).toList();}
            <tr>
              <th>${person.name()}</th>
              <td class="prose">${devices.size() == institution.owned().size() ? page.t("equipment.skills.all") : devices.isEmpty() ? page.t("equipment.skills.none") : String.join("; ", devices)}</td>
              <td>${person.days().stream().sorted().map(day -> day.getDisplayName(TextStyle.SHORT, Locale.forLanguageTag(page.language()))).collect(Collectors.joining(", "))}<small class="under">${page.t("equipment.hoursADay", person.hoursPerDay())}</small></td>
              <td>${resources.people().get(place).get("leave")}</td>
              <td><a class="button" href="/equipment/entry?part=PEOPLE&amp;place=${place}" aria-label="${page.t("equipment.change.one", person.name())}">${page.t("equipment.change")}</a></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

@import java.time.DayOfWeek
@import java.time.format.TextStyle
@import java.util.Locale
@import java.util.Map
@import java.util.Set
@import java.util.stream.Stream
@import vantage.app.campaign.live.Outfitter
@import vantage.app.catalogue.Institution
@import vantage.app.catalogue.Person
@import vantage.app.catalogue.Resources.Part
@import vantage.app.web.Page
@import vantage.rules.technique.equipment.Technique
@param Page page
@param Outfitter.Outfit outfit
@param Institution institution
@param Integer place
@param Map<String, String> entry
!{var person = place == null ? null : institution.people().get(place);}
!{Set<String> skills = person == null ? Set.of(Person.ALL) : person.skills();}
!{var days = person == null ? Person.USUAL_DAYS : person.days();}
!{var devices = Stream.of(institution.owned(), institution.rentable(), institution.catalogue().stream().filter(each -> skills.contains(each.id())).toList()).flatMap(each -> each.stream()).map(each -> Map.entry(each.id(), each.device().name())).distinct().toList();}
@template.equipment.entry(page = page, outfit = outfit, part = Part.PEOPLE, place = place, title = person == null ? page.t("equipment.person.add") : person.name(), content = @`
  <div class="fields">
    @template.equipment.text(page = page, key = "name", values = entry, required = true)
    @template.equipment.text(page = page, key = "hours a day", values = entry, usual = page.number(Person.USUAL_HOURS, 1))
  </div>
  <fieldset>
    <legend>${page.t("equipment.days")}</legend>
    <input type="hidden" name="key.days" value=",">
    <div class="row apart">
      @for(DayOfWeek day : DayOfWeek.values())
        <label class="choice"><input type="checkbox" name="key.days" value="${day}" checked="${days.contains(day)}"> ${day.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(page.language()))}</label>
      @endfor
    </div>
  </fieldset>
  @template.equipment.text(page = page, key = "leave", values = entry)
  <fieldset class="skills">
    <legend>${page.t("equipment.skills")}</legend>
    <label class="choice"><input type="checkbox" name="key.skills" value="${Person.ALL}" checked="${skills.contains(Person.ALL)}"> ${page.t("equipment.skills.all")}</label>
    <div class="columns">
      <div>
        <p class="eyebrow">${page.t("equipment.skills.devices")}</p>
        @for(var device : devices)
          <label class="choice"><input type="checkbox" name="key.skills" value="${device.getKey()}" checked="${skills.contains(device.getKey())}"> ${device.getValue()}</label>
        @endfor
      </div>
      <div>
        <p class="eyebrow">${page.t("equipment.skills.techniques")}</p>
        @for(Technique technique : Technique.values())
          <label class="choice"><input type="checkbox" name="key.skills" value="${technique.spelling()}" checked="${skills.contains(technique.spelling())}"> ${page.name("campaign.technique", technique)}</label>
        @endfor
      </div>
    </div>
  </fieldset>
`)

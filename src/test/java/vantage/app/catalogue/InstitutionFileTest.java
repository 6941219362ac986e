package vantage.app.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.equipment.Handling;

class InstitutionFileTest {
    @Test
    void theStarterReadsAsItSays() {
        Institution museum = parse(InstitutionFile.starter());
        Equipment eva = museum.owned().get(2);
        assertThat(museum.owned()).extracting(Equipment::count).containsExactly(1, 2, 1);
        assertThat(eva.device().reach().largestMm()).isEqualTo(2500);
        assertThat(eva.price()).isEqualTo(0.9 * 19_800);
        assertThat(eva.costPerHour()).isEqualTo(8);
        assertThat(eva.downtime()).anyMatch(dates -> dates.contains(LocalDate.of(2027, 3, 5)));
        assertThat(eva.downtime()).noneMatch(dates -> dates.contains(LocalDate.of(2027, 3, 6)));
        assertThat(museum.rentable().get(0).costPerHour()).isEqualTo(50);

        Person photographer = museum.people().get(1);
        assertThat(photographer.canRun(eva.device())).isFalse();
        assertThat(LocalDate.of(2027, 12, 20)
                        .datesUntil(LocalDate.of(2028, 1, 5))
                        .filter(photographer::worksOn))
                .extracting(LocalDate::getDayOfMonth)
                .containsExactly(21, 23, 4);
    }

    @Test
    void theStartersExamplesWorkOnceUncommented() {
        Institution museum = parse(InstitutionFile.starter().replaceAll("(?m)^( *)# (?=- |  |weights:)", "$1"));
        assertThat(museum.owned().get(3).device().name()).isEqualTo("Studio rig");
        assertThat(museum.owned().get(3).device().handling()).isEqualTo(Handling.PLACED);
        assertThat(museum.owned().get(4).device().reach().errorMm()).isEqualTo(0.05);
        assertThat(museum.weights().of(Purpose.WEB, Criterion.COST)).isEqualTo(5);
        assertThat(museum.weights().of(Purpose.WEB, Criterion.TEXTURE)).isEqualTo(3);
    }

    @Test
    void theManualsExampleReads() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("vantage.root"), "docs/planning.md"));
        assertThat(parse(manual.split("```yaml\n")[1].split("```")[0]).rates()).isEqualTo(new Rates("EUR", 42, 63));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    owns: Artec Eva                               | owns: artec-eva
                    OWNS: [Artec_Eva]                             | owns: artec-eva
                    owns:~- device: artec-eva~  largest: 2,5m     | owns: {device: artec-eva, largest: 2500 mm}
                    owns: {device: artec-eva, price: 12 000}      | owns: {device: artec-eva, price: 12000}
                    people: {name: A, skills: ALL, days: Mon-Fri} | people: {name: A, skills: all}
                    people:~- name: A~  skills: Structured light  | people: {name: A, skills: [structured-light]}
                    closed: 2027-01-04 - 2027-01-08               | closed: [2027-01-04 to 2027-01-08]
                    owns:~people:~currency: eur                   | ''
                    """)
    void otherWaysOfTypingGiveTheSameInstitution(String typed, String clean) {
        assertThat(parse(typed.replace('~', '\n'))).isEqualTo(parse(clean));
    }

    @Test
    void tabsAndNoBreakSpacesLayAFileOutAsSpacesDo() {
        String starter = InstitutionFile.starter();
        assertThat(parse(starter.replace("  ", "\t"))).isEqualTo(parse(starter));
        assertThat(parse(starter.replace(": ", ":\u00A0"))).isEqualTo(parse(starter));
    }

    @Test
    void aRunOfDaysMayCrossTheWeekend() {
        assertThat(parse("people: {name: A, skills: all, days: Sat to Mon}")
                        .people()
                        .get(0)
                        .days())
                .containsOnly(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY, DayOfWeek.MONDAY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    currency: EUR~pepole:                                  | 2 | Did you mean people?
                    owns:~- device: artec-leo~  lazer: no                  | 3 | Did you mean laser?
                    owns:~- artec-eva~- artek-leo                          | 3 | Did you mean artec-leo?
                    owns:~- artec-eva~- Artec Eva                          | 3 | a count of 2
                    owns:~- device: artec-eva~  device: artec-leo          | 3 | with a dash
                    owns:~- device: Ours~  technique: stereo               | 2 | needs a value for smallest
                    owns:~- device: faro-focus3d~  laser: no               | 3 | always uses one
                    owns:~- device: artec-eva~  largest: 2                 | 3 | its unit
                    owns:~- device: artec-eva~  largest: 2 cm              | 2 | more than smallest
                    owns:~- device: artec-eva~  price: 12,500              | 3 | two ways
                    owns:~- device: artec-eva~  count: 1.5                 | 3 | whole number
                    owns:~- device: artec-eva~  capture: 2 days            | 3 | 20 min
                    owns:~- device: Rig #2~  like: artec-eva               | 2 | double quotes
                    owns:~  - device: artec-eva~   count: 2                | 3 | cannot be read
                    could rent:~- artec-leo                                | 2 | per day
                    currency: SEK                                          | 1 | dollar
                    currency: euros                                        | 1 | three letters
                    rates:~  labour: -5                                    | 2 | plain number
                    people:~- name: A~  skills: photogrametry              | 3 | Did you mean photogrammetry?
                    people:~- name: A~  skills: all~  hours a day: 37      | 4 | 24
                    people:~- {name: A, skills: all}~- {name: A, skills: all} | 3 | twice
                    closed: 01/02/2027                                     | 1 | year-month-day
                    closed: 2027-02-02 to 2027-02-01                       | 1 | before it begins
                    weights:~  web:~    colour: 2                          | 3 | The keys are cost
                    """)
    void aMistakeIsRefusedWithItsLine(String typed, int line, String help) {
        assertThatThrownBy(() -> parse(typed.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("ours.yaml, line " + line + ":")
                .hasMessageContaining(help);
    }

    @Test
    void whetherAnOwnDeviceUsesALaserIsNeverAssumed() {
        String device = "owns: {device: Ours, technique: structured-light, smallest: 1 cm, largest: 1 m, spacing: 1 mm,"
                + " error: 1 mm, targets: no, handling: none}";
        assertThatThrownBy(() -> parse(device)).hasMessageContaining("needs a value for laser");
    }

    @Test
    void whatIfsAddADeviceWithItsTrainingOrTakeAPersonAway() {
        Institution museum = parse(InstitutionFile.starter());
        Equipment faro = museum.rentable().get(0);
        assertThat(museum.people()).noneMatch(person -> person.canRun(faro.device()));
        assertThat(museum.with(faro).people()).allMatch(person -> person.canRun(faro.device()));
        assertThat(museum.with(faro).with(faro).owned())
                .extracting(Equipment::count)
                .containsExactly(1, 2, 1, 2);
        assertThat(museum.without(museum.people().get(0)).people())
                .extracting(Person::name)
                .containsExactly("Photographer");
    }

    private static Institution parse(String text) {
        return InstitutionFile.parse("ours.yaml", text);
    }
}

package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.rules.technique.brief.Restriction;

class RestrictionsTest extends Lists {
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
        Restrictions   | no laser                            | NO_LASER            | ''
        Restrictions   | No-Laser; NO_TARGETS.               | NO_LASER NO_TARGETS | ''
        Restrictions   | no laser, targets or spray          | NO_LASER NO_TARGETS | ''
        Restrictions   | no laser no handling                | NO_LASER NO_HANDLING | ''
        Restrictions   | Must not be turned over             | NO_TURNING_OVER     | ''
        Restrictions   | Keep upright!                       | NO_TURNING_OVER     | ''
        Restrictions   | Don’t touch                         | NO_HANDLING         | ''
        Restrictions   | kein Laser, nicht umdrehen          | NO_LASER NO_TURNING_OVER | ''
        Restrictions   | ne pas manipuler                    | NO_HANDLING         | ''
        Restrictions   | none                                | ''                  | ''
        Restrictions   | no restrictions                     | ''                  | ''
        Restrictions   | -                                   | ''                  | ''
        Restrictions   | no                                  | ''                  | ''
        Restrictions   | no laser; max 50 lux                | NO_LASER            | max 50 lux
        Restrictions   | no laser, targets allowed           | NO_LASER            | targets allowed
        Restrictions   | no lazer                            | ''                  | no lazer
        Restrictions   | no laser or flash                   | ''                  | no laser or flash
        Restrictions   | no laser?                           | ''                  | no laser?
        Restrictions   | laser                               | ''                  | laser
        Restrictions   | ?                                   | ''                  | ?
        Restrictions   | !                                   | ''                  | !
        Restrictions   | ⚠                                   | ''                  | ⚠
        Restrictions   | no ⚡                                | ''                  | no ⚡
        Restrictions   | 禁止激光                             | ''                  | 禁止激光
        Restrictions   | #N/A                                | ''                  | #N/A
        Restrictions   | yes                                 | ''                  | Restrictions: yes
        Restrictons    | no laser                            | NO_LASER            | ''
        Scanning restrictions | no laser                     | NO_LASER            | ''
        No laser       | x                                   | NO_LASER            | ''
        No laser       | no                                  | ''                  | ''
        Laser allowed  | no                                  | ''                  | Laser allowed: no
        Handling       | no                                  | ''                  | Handling: no
        Movable        | ask first                           | ''                  | Movable: ask first
        Notes          | Gift of 1920. No laser. Chipped     | NO_LASER            | ''
        Notes          | Do not handle without gloves        | ''                  | Do not handle without gloves
        Notes          | No mark on the handle               | ''                  | ''
        """)
    void everyWordIsEitherReadOrKeptAsUnread(String heading, String typed, String restrictions, String unread) {
        Inventory inventory = read("id\tmaterial\tsize\t" + heading, "1\twood\t1 cm\t" + typed);
        Care care = only(inventory).care();

        assertThat(care.restrictions().stream().map(Restriction::name).collect(Collectors.joining(" ")))
                .isEqualTo(restrictions);
        assertThat(String.join("; ", care.unreadRestrictions())).isEqualTo(unread);
        assertThat(inventory.problems())
                .hasSize(unread.isEmpty() ? 0 : 1)
                .allMatch(problem -> heading.equals(problem.column()));
    }

    @Test
    void notesAreKeptWholeUnderTheirHeadings() {
        Care care = only(read("id,Conservation notes,Remarks,Comments", "1,Flaking: ask first,-,No laser"))
                .care();

        assertThat(care.notes()).isEqualTo("Comments: No laser\nConservation notes: Flaking: ask first");
    }

    @Test
    void aBanOnMovingOutweighsTheColumn() {
        assertThat(only(read("id,movable,restrictions", "1,yes,do not move"))
                        .care()
                        .movable())
                .isFalse();
    }

    @Test
    void vetoesAddUpOverColumnsAndRows() {
        Care care = only(read("id,restrictions,restrictions", "1,no laser,no targets", "1,no handling,", "1,none,"))
                .care();

        assertThat(care.restrictions())
                .containsExactly(Restriction.NO_LASER, Restriction.NO_TARGETS, Restriction.NO_HANDLING);
        assertThat(care.unreadRestrictions()).isEmpty();
    }
}

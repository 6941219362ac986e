package vantage.rules.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class CameraRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();
    private static final CameraRules RULES = CameraRules.STANDARD;
    private static final Ring RING = new Ring(10, 360, 24, 1);

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("camera").getKiePackages())
                .flatMap(each -> each.getRules().stream().map(Rule::getName).toList())
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROUND | 0    | 0    | true  | true  | 10 35 60 -20 -40 | 97  | size is not known
            ROUND | 320  | 0.2  | true  | true  | 10 35 60 -20 -40 | 97  | from about 83.3 cm
            ROUND | 321  | 0.2  | true  | true  | 10 35 60 -20 -40 | 194 | 2 close pictures
            ROUND | 320  | 0.01 | true  | true  | 10 35 60 -20 -40 | 485 | shows detail of only
            ROUND | 320  | 1    | false | true  | 10 35 60         | 56  | Do not turn it over
            ROUND | 320  | 1    | true  | false | 10 35 60         | 56  | Leave it where it is
            ROUND | 2500 | 5    | true  | true  | 10 35 60 -20 -40 | 97  | Use a turntable
            ROUND | 2501 | 5    | true  | true  | 0                | 24  | too large to turn
            FRONT | 2500 | 5    | true  | true  | 0 25 -25         | 27  | an arc of 60°
            FRONT | 9000 | 5    | true  | true  | 0                | 36  | across it in rows
            DOME  | 32   | 0.02 | true  | true  | 23 40 60         | 36  | Darken the room
            DOME  | 33   | 0.02 | true  | true  | 23 40 60         | 36  | choose the part
            STACK | 10   | 0.01 | true  | true  | ''               | 55  | 0.2 mm apart
            """)
    void aPlanFollowsSizeDetailAndRestrictions(
            Way way,
            double size,
            double detail,
            boolean turn,
            boolean move,
            String elevations,
            int count,
            String words) {
        Plan plan = RULES.plan(new Assignment(way, size, detail, 4000, 50, turn, move));

        assertThat(plan.rings().stream()
                        .map(ring -> String.valueOf(Math.round(ring.value().elevation())))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(elevations);
        assertThat(plan.count()).isEqualTo(count);
        assertThat(said(plan.parts())).contains(words);
    }

    @ParameterizedTest
    @CsvSource({
        "ROUND, 2.5, 2,   0.42, 0.85, 1.6,  0.05, false, ''",
        "ROUND, 1.3, 3,   1,    0.5,  0.63, 0,    false, ''",
        "ROUND, 2.6, 1,   1,    0.5,  1,    0,    true,  soft",
        "ROUND, 1.4, 2.1, 1,    0.5,  1,    0,    false, soft",
        "ROUND, 9,   1,   0.41, 0.2,  1,    0,    true,  only 41%",
        "ROUND, 1,   1,   1,    0.3,  0.62, 0,    false, much darker",
        "ROUND, 1,   1,   1,    0.8,  1.61, 0,    false, much brighter",
        "ROUND, 1,   1,   1,    0.86, 1,    0,    false, are white",
        "ROUND, 1,   1,   1,    0.5,  1,    0.06, false, are white",
        "ROUND, 1,   1,   1,    0.5,  1,    0,    true,  No overlap",
        "STACK, 9,   5,   1,    0.9,  2,    0,    false, ''",
        "DOME,  1,   1,   0.11, 0.1,  0.3,  0,    false, ''",
        "DOME,  1,   1,   0.1,  0.1,  0.3,  0,    false, lamp fired"
    })
    void aPhotographIsToldItsChiefFlaw(
            Way way,
            double blur,
            double blurFactor,
            double highlights,
            double level,
            double levelFactor,
            double burnt,
            boolean alone,
            String words) {
        String said = said(
                RULES.flaws(List.of(new Shot("a", way, blur, blurFactor, highlights, level, levelFactor, burnt, alone)))
                        .values());

        assertThat(said).contains(words);
        assertThat(said.isEmpty()).isEqualTo(words.isEmpty());
    }

    @Test
    void whatIsMissingIsToldInOrder() {
        List<Ruling<Lack>> lacks = RULES.lacks(List.of(
                new Tally(RING, 16, 24),
                new Gap(RING, "a", "z", 90, true, false),
                new Gap(RING, "c", "d", 38, false, true),
                new Island(4, "m", "n"),
                new Retakes(List.of("b", "e"))));

        assertThat(lacks).map(Ruling::value).containsExactly(Lack.values());
        assertThat(said(lacks))
                .contains("Take b, e again", "from m to n", "Take 2 more between", "with 5 more", "only 16 can");
        assertThat(RULES.lacks(List.of(
                        new Tally(RING, 17, 24),
                        new Gap(RING, "a", "z", 37, true, true),
                        new Gap(RING, "c", "d", 37, false, true),
                        new Gap(RING, "e", "f", 23, false, false),
                        new Retakes(List.of()))))
                .isEmpty();
        assertThat(RULES.lacks(List.of(new Gap(RING, "e", "f", 25, false, false))))
                .hasSize(1);
    }

    private static String said(Collection<? extends Ruling<?>> rulings) {
        rulings.forEach(ruling -> DECIDED_BY.add(ruling.rule()));
        return rulings.stream()
                .map(each -> each.outcome() + ". " + each.reason())
                .collect(Collectors.joining(" "));
    }
}

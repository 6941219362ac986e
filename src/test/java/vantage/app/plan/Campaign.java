package vantage.app.plan;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.app.advice.Calibration;
import vantage.app.catalogue.Institution;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.inventory.Care;
import vantage.app.inventory.Dimensions;
import vantage.app.inventory.Item;
import vantage.app.inventory.Label;
import vantage.app.inventory.Material;
import vantage.app.inventory.Materials;
import vantage.app.inventory.Problem;
import vantage.app.inventory.Unknown;
import vantage.app.inventory.Wishes;
import vantage.app.schedule.Limits;
import vantage.engine.work.Progress;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.AddedRules;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Surface;

/** A made-up campaign, built up step by step. */
public final class Campaign {
    public static final LocalDate MONDAY = LocalDate.of(2027, 1, 4);

    private static final Institution MUSEUM = InstitutionFile.parse("museum.yaml", """
            owns: [artec-eva, camera-handheld]
            could rent:
              - device: factum-selene
                per day: 100
              - device: camera-macro
                per day: 50
            people:
              - name: Technician
                skills: all
              - name: Photographer
                skills: photogrammetry
            """);

    private final List<Item> items = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<ManualChoice> overrides = new ArrayList<>();
    private String name = "Store";
    private Institution institution = MUSEUM;
    private Set<String> finished = Set.of();
    private Limits limits = Limits.from(MONDAY);

    /** Matt, and a size of 0 for one that is unknown. */
    public static Item item(String id, double sizeMm, int priority, Restriction... restrictions) {
        return item(id, "Jar", Surface.MATT, sizeMm, priority, restrictions);
    }

    public static Item item(
            String id, String title, Surface look, double sizeMm, int priority, Restriction... restrictions) {
        return new Item(
                id,
                2,
                new Label(title, null, null, null, null, null, null, null),
                new Dimensions(
                        null,
                        sizeMm == 0 ? List.of() : List.of(sizeMm),
                        null,
                        1,
                        sizeMm == 0 ? Unknown.NOT_GIVEN : null),
                new Materials("clay", List.of(new Material("clay", null)), Set.of(look), Set.of(look), null),
                new Wishes(null, Purpose.RESEARCH, Set.of(), null, priority),
                new Care("Shelf " + priority, null, Set.of(restrictions), List.of(), null));
    }

    /** Jars of many sizes, and of priorities 1 to 3 in turn. */
    public Campaign jars(int count) {
        IntStream.range(0, count)
                .forEach(number -> items.add(item("jar " + number, 300 + number % 40 * 10, 1 + number % 3)));
        return this;
    }

    public Campaign with(Item... more) {
        items.addAll(List.of(more));
        return this;
    }

    public Campaign named(String text) {
        name = text;
        return this;
    }

    public Campaign at(String institutionFile) {
        institution = InstitutionFile.parse("museum.yaml", institutionFile);
        return this;
    }

    public Campaign limited(@Nullable Double budget, @Nullable LocalDate deadline) {
        limits = new Limits(MONDAY, budget, deadline);
        return this;
    }

    public Campaign overriding(String id, String setUp) {
        overrides.add(new ManualChoice(id, setUp, "the curator", "to match the others"));
        return this;
    }

    public Campaign finished(String... ids) {
        finished = Set.of(ids);
        return this;
    }

    public Campaign problem(String message) {
        problems.add(new Problem(7, "Size", message));
        return this;
    }

    public Campaign shuffled() {
        Collections.shuffle(items, new Random(1));
        return this;
    }

    public Plan plan(WhatIf... whatIfs) {
        return Planner.plan(
                new PlanRequest(
                        name,
                        items,
                        problems,
                        institution,
                        AddedRules.NONE,
                        Calibration.NONE,
                        overrides,
                        finished,
                        limits,
                        List.of(whatIfs)),
                Progress.UNHEARD);
    }
}

package vantage.app.dome;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.NaturalOrder;
import vantage.engine.math.Vec3;
import vantage.engine.relief.Lighting;
import vantage.sensor.dome.LightFile;
import vantage.sensor.dome.LightFile.Lamp;
import vantage.sensor.read.Source;

/**
 * The pictures of a light dome, each with the direction of its lamp.
 *
 * @param mask a picture called {@code mask} that the light file does not list
 * @param leftOut the reason for each name that is in the light file or among the pictures, and is not used
 * @param pairedByOrder whether the light file named none of the pictures, as when one file serves a fixed dome
 */
public record LitPictures(
        List<Source> pictures,
        List<Vec3> lights,
        @Nullable Source mask,
        Map<String, String> leftOut,
        boolean pairedByOrder) {
    /** Names are compared ever more loosely: pictures are converted, and Windows saves accents in its own code page. */
    private static final List<UnaryOperator<String>> SPELLINGS = List.of(
            name -> name,
            LitPictures::folded,
            LitPictures::stem,
            name -> stem(name).replaceAll("\\P{ASCII}+", "?"));

    /** Decodes no picture. Lights that cannot tell a normal are refused. */
    public static LitPictures of(Source lightFile, List<Source> given) {
        List<Lamp> lamps = LightFile.read(lightFile);
        Source mask = given.stream()
                .filter(picture -> stem(picture.name()).equals("mask"))
                .filter(picture ->
                        lamps.stream().noneMatch(lamp -> stem(lamp.picture()).equals("mask")))
                .findFirst()
                .orElse(null);
        List<Source> pictures = given.stream()
                .filter(picture -> !picture.equals(mask))
                .sorted(Comparator.comparing(Source::name, NaturalOrder.OF_NAMES))
                .toList();
        List<List<Source>> named = named(lamps, pictures);
        boolean byOrder = !lamps.isEmpty() && named.stream().allMatch(List::isEmpty);
        if (byOrder && lamps.size() != pictures.size()) {
            throw new BadInputException(lightFile.name() + " names none of the pictures, and has " + lamps.size()
                    + " lights for " + pictures.size() + " pictures, so they cannot be paired in order either."
                    + " Hand over the light file that belongs to these pictures.");
        }
        var lit = new LitPictures(new ArrayList<>(), new ArrayList<>(), mask, new LinkedHashMap<>(), byOrder);
        Set<Source> listed = new HashSet<>();
        for (int line = 0; line < lamps.size(); line++) {
            lit.pair(lamps.get(line), byOrder ? List.of(pictures.get(line)) : named.get(line), listed, lightFile);
        }
        pictures.stream()
                .filter(picture -> !listed.contains(picture))
                .forEach(picture -> lit.leftOut.put(picture.name(), "It is not listed in " + lightFile.name() + "."));
        lit.checkLighting(lightFile, lamps.size());
        return lit;
    }

    private void pair(Lamp lamp, List<Source> candidates, Set<Source> listed, Source lightFile) {
        if (candidates.isEmpty()) {
            leftOut.put(lamp.picture(), "It is listed in " + lightFile.name() + ", but was not handed over.");
            return;
        }
        Source picture = candidates.get(0);
        if (candidates.size() > 1) {
            throw new BadInputException(lightFile.name() + " lists " + lamp.picture() + ", which could be "
                    + picture.name() + " or " + candidates.get(1).name() + ". Keep only one of them.");
        }
        if (!listed.add(picture)) {
            throw new BadInputException(lightFile.name() + " gives two lights for " + picture.name()
                    + ". Remove the wrong line, and correct the number in the first.");
        }
        if (lamp.direction().z() > 0) {
            pictures.add(picture);
            lights.add(lamp.direction());
        } else {
            leftOut.put(picture.name(), "Its lamp is said to be behind the object.");
        }
    }

    private void checkLighting(Source lightFile, int listed) {
        String fault = switch (Lighting.of(lights)) {
            case SOUND -> "";
            case TOO_FEW ->
                "only " + lights.size() + " of its " + listed + " lights have a picture and shine from the camera's"
                        + " side (a third number above 0). At least " + Lighting.FEWEST
                        + " are needed, and 20 or more keep out shadows and gloss.";
            case ONE_DIRECTION ->
                "all the lights come from nearly one direction, so the shading cannot tell a slope."
                        + " Move the lamp all round the object, at several heights.";
            case ONE_PLANE ->
                "all the lights lie nearly in one plane with the object, so slopes across that plane look alike."
                        + " Move the lamp all round the object, at several heights.";
        };
        if (!fault.isEmpty()) {
            throw new BadInputException(lightFile.name() + ": " + fault);
        }
    }

    /** A picture that one line spells more exactly is no candidate for another line's looser spelling. */
    private static List<List<Source>> named(List<Lamp> lamps, List<Source> pictures) {
        List<List<Source>> named = new ArrayList<>(Collections.nCopies(lamps.size(), List.of()));
        List<Source> unclaimed = new ArrayList<>(pictures);
        for (UnaryOperator<String> spelling : SPELLINGS) {
            Map<String, List<Source>> bySpelling = unclaimed.stream()
                    .collect(Collectors.groupingBy(picture -> spelling.apply(Source.lastPart(picture.name()))));
            for (int line = 0; line < lamps.size(); line++) {
                if (named.get(line).isEmpty()) {
                    named.set(
                            line,
                            bySpelling.getOrDefault(
                                    spelling.apply(lamps.get(line).picture()), List.of()));
                    unclaimed.removeAll(named.get(line));
                }
            }
        }
        return named;
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String stem(String name) {
        return folded(Source.lastPart(name)).replaceFirst("\\.[a-z]\\w{1,3}$", "");
    }
}

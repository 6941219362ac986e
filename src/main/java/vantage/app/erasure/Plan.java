package vantage.app.erasure;

import java.util.List;

/**
 * All that an erasure would do, as things stand.
 *
 * @param digitisations the ids of those that end, and lose their results
 * @param withdraws whether the object loses its approved model, and so ceases to be public if it is
 * @param originalsLeft how many of the object's originals are not touched
 * @param seal differs whenever anything else here does, so that only what was shown can be confirmed
 */
public record Plan(
        String number,
        List<Item> files,
        List<String> digitisations,
        boolean withdraws,
        int originalsLeft,
        String seal) {}

package vantage.rules.search;

import vantage.rules.Share;
import vantage.rules.Within;

/** A surface is a sherd if its {@link Looks} reach the first two of these and stay within the other two. */
public record SherdLimits(
        @Share double flatness,
        @Within(least = 0) double lopsidedness,
        double raggedness,
        @Share double wholeFit) {}

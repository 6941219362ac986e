package vantage.rules.search;

/** A surface is a sherd if its {@link Looks} reach the first two of these and stay within the other two. */
public record SherdLimits(double flatness, double lopsidedness, double raggedness, double wholeFit) {}

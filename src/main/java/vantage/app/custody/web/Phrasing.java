package vantage.app.custody.web;

import java.time.Duration;
import vantage.app.custody.Statement;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Page;

/** Puts restrictions and times into the reader's words. */
public final class Phrasing {
    private Phrasing() {}

    public static String of(Prohibition restriction, Page page) {
        return restriction.kind() == Prohibition.Kind.UNREAD
                ? page.t("limit.words", restriction.words())
                : page.name("limit", restriction.kind());
    }

    /** To the nearest minute. */
    public static String duration(long seconds, Page page) {
        Duration time = toTheMinute(seconds);
        if (time.isZero() && seconds > 0) {
            return page.t("time.moment");
        }
        return time.toHours() == 0
                ? page.t("time.minutes", time.toMinutes())
                : page.t("time.hoursMinutes", time.toHours(), time.toMinutesPart());
    }

    public static Duration toTheMinute(long seconds) {
        return Duration.ofMinutes(Math.round(seconds / 60.0));
    }

    /** Who said it, and when. */
    public static String signed(Statement said, Page page) {
        return page.t(
                "custody.signed", said.who().isEmpty() ? page.t("custody.byImport") : said.who(), page.time(said.at()));
    }
}

package vantage.app.harvest.oai;

import vantage.app.web.ObjectKey;

/** How a campaign is named as a set: as a number is in a path, but without the tilde, which some harvesters refuse. */
public final class Sets {
    private Sets() {}

    public static String specOf(String campaign) {
        return ObjectKey.ofNumber(campaign).toString().replace('~', '!');
    }

    static String campaignOf(String spec) {
        return ObjectKey.valueOf(spec.replace('!', '~')).number();
    }
}

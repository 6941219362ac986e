package vantage.ontology.terms;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The families of rights statement that Europeana accepts. The shapes say which of their versions it does. */
public enum Rights {
    PUBLIC_DOMAIN("mark", Reuse.OPEN, "The Public Domain Mark (PDM)"),
    CC0("zero", Reuse.OPEN, "The Creative Commons CC0 1.0 Universal Public Domain Dedication (CC0)"),
    BY("by", Reuse.OPEN, "Creative Commons - Attribution (BY)"),
    BY_SA("by-sa", Reuse.OPEN, "Creative Commons - Attribution, ShareAlike (BY-SA)"),
    BY_ND("by-nd", Reuse.RESTRICTED, "Creative Commons - Attribution, No Derivatives (BY-ND)"),
    BY_NC("by-nc", Reuse.RESTRICTED, "Creative Commons - Attribution, Non-Commercial (BY-NC)"),
    BY_NC_SA("by-nc-sa", Reuse.RESTRICTED, "Creative Commons - Attribution, Non-Commercial, ShareAlike (BY-NC-SA)"),
    BY_NC_ND("by-nc-nd", Reuse.RESTRICTED, "Creative Commons - Attribution, Non-Commercial, No Derivatives (BY-NC-ND)"),
    /** How version 1.0 spelt {@link #BY_NC_ND}. */
    BY_ND_NC("by-nd-nc", Reuse.RESTRICTED, BY_NC_ND.title),
    NON_COMMERCIAL("NoC-NC", Reuse.RESTRICTED, "No copyright - non commercial re-use only (NoC-NC)"),
    OTHER_RESTRICTION("NoC-OKLR", Reuse.RESTRICTED, "No copyright - other known legal restriction (NoC-OKLR)"),
    EDUCATIONAL("InC-EDU", Reuse.RESTRICTED, "In Copyright - Educational Use Permitted (InC-EDU)"),
    IN_COPYRIGHT("InC", Reuse.CLOSED, "In Copyright (InC)"),
    ORPHAN_WORK("InC-OW-EU", Reuse.CLOSED, "In Copyright - EU Orphan work (InC-EU-OW)"),
    NOT_EVALUATED("CNE", Reuse.CLOSED, "Copyright Not Evaluated (CNE)");

    /** What a statement lets others do, as Europeana classes it. */
    public enum Reuse {
        OPEN,
        RESTRICTED,
        CLOSED;

        /** The highest content tier that a record with such rights can reach. */
        public int highestTier() {
            return switch (this) {
                case OPEN -> 4;
                case RESTRICTED -> 3;
                case CLOSED -> 2;
            };
        }
    }

    /** A statement's address as a browser shows it: also with https, www, a deed, a legal code or a language. */
    private static final Pattern ADDRESS = Pattern.compile("(?:https?://)?(?:www\\.)?"
            + "(?<site>creativecommons\\.org/(?:licenses|publicdomain)|rightsstatements\\.org/(?:vocab|page))"
            + "/(?<code>[a-z-]+)/(?<version>\\d\\.\\d)(?<port>/(?!deed|legalcode)[a-z]+)?"
            + "(?:/(?:deed|legalcode)(?:\\.[a-z_-]+)?)?/?(?:\\?(?:language|ref)=[\\w-]*)?");

    private final String code;
    private final Reuse reuse;
    private final String title;

    Rights(String code, Reuse reuse, String title) {
        this.code = code;
        this.reuse = reuse;
        this.title = title;
    }

    /** Those that a person may choose among today, the most open first. */
    public static List<Rights> offered() {
        return Arrays.stream(values()).filter(rights -> rights != BY_ND_NC).toList();
    }

    /** The family of the statement at this address, in any version. */
    public static Optional<Rights> of(String uri) {
        Matcher address = ADDRESS.matcher(uri.toLowerCase(Locale.ROOT));
        return address.matches() ? withCode(address.group("code")) : Optional.empty();
    }

    /** The one spelling of the statement that {@code typed} names, or {@code typed} when it names none for sure. */
    public static String mended(String typed) {
        Matcher address = ADDRESS.matcher(typed.toLowerCase(Locale.ROOT));
        if (!address.matches()) {
            return typed;
        }
        String site = address.group("site").replace("/page", "/vocab");
        String port = Optional.ofNullable(address.group("port")).orElse("");
        return withCode(address.group("code"))
                .map(rights -> "http://" + site + "/" + rights.code + "/" + address.group("version") + port + "/")
                .orElse(typed);
    }

    /** The address of its latest version. */
    public String uri() {
        return switch (this) {
            case PUBLIC_DOMAIN, CC0 -> "http://creativecommons.org/publicdomain/" + code + "/1.0/";
            case BY, BY_SA, BY_ND, BY_NC, BY_NC_SA, BY_NC_ND -> "http://creativecommons.org/licenses/" + code + "/4.0/";
            case BY_ND_NC -> BY_NC_ND.uri();
            default -> "http://rightsstatements.org/vocab/" + code + "/1.0/";
        };
    }

    /** Its name, in the very words that CARARE's schema demands. */
    public String title() {
        return title;
    }

    public Reuse reuse() {
        return reuse;
    }

    private static Optional<Rights> withCode(String code) {
        return Arrays.stream(values())
                .filter(rights -> rights.code.equalsIgnoreCase(code))
                .findFirst();
    }
}

package vantage.app.publication;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.files.Sha256;

/**
 * What the institution says in every record. A value that has not been given is empty.
 *
 * @param aggregator who passes the records to Europeana; empty if the institution does so itself
 * @param publicAddress where the public reaches this service, without a final slash
 * @param contact an e-mail address, which harvesters are told
 * @param language of descriptions that state none
 * @param staffPublic whether the paradata names staff
 * @param costsPublic whether it says what the chosen technique was expected to cost
 */
public record Settings(
        String institution,
        String aggregator,
        String publicAddress,
        String contact,
        String language,
        boolean staffPublic,
        boolean costsPublic) {
    private static final int LONGEST = 300;

    /** As the schema of OAI-PMH has it. */
    private static final Pattern E_MAIL = Pattern.compile("[^\\s@]+@[^\\s@]+\\.[^\\s@.]+");

    /** Nothing can be approved until they have been given. */
    public boolean given() {
        return !publicAddress.isEmpty();
    }

    /** Whether only this computer can follow the records' links. */
    public boolean local() {
        return given()
                && Set.of("localhost", "127.0.0.1", "[::1]")
                        .contains(URI.create(publicAddress).getHost());
    }

    /** What a form remembers, so that it cannot undo a change that was made after it was opened. */
    public String fingerprint() {
        return Sha256.of(toString());
    }

    /** Tidied, or refused with the reason. */
    public Settings checked() {
        if (Stream.of(institution, aggregator, publicAddress, contact, language)
                .anyMatch(
                        text -> text.length() > LONGEST || text.strip().chars().anyMatch(Character::isISOControl))) {
            throw new BadInputException("Each setting is one line of at most " + LONGEST + " characters.");
        }
        if (institution.isBlank()) {
            throw new BadInputException("Give the name of the institution. Every record states it.");
        }
        if (!E_MAIL.matcher(contact.strip()).matches()) {
            throw new BadInputException("Give an e-mail address at which aggregators can reach you.");
        }
        if (language.isBlank()) {
            throw new BadInputException("Give the code of the language that most descriptions are in, such as en.");
        }
        return new Settings(
                institution.strip(),
                aggregator.strip(),
                site(publicAddress.strip()),
                contact.strip(),
                language.strip(),
                staffPublic,
                costsPublic);
    }

    private static String site(String typed) {
        String advice = "Give the public address of this service with https:// before the name of the site and"
                + " nothing after it, such as https://3d.museum.example.org.";
        String site = typed.toLowerCase(Locale.ROOT).replaceFirst("/$", "");
        try {
            var address = new URI(site);
            String port = address.getPort() < 0 ? "" : ":" + address.getPort();
            if (Stream.of("http://", "https://").noneMatch(scheme -> site.equals(scheme + address.getHost() + port))) {
                throw new BadInputException(advice);
            }
            return site;
        } catch (URISyntaxException e) {
            throw new BadInputException(advice, e);
        }
    }
}

package vantage.app.publication;

/**
 * What the institution says in every record. A value that has not been given is empty.
 *
 * @param aggregator who passes the records to Europeana; empty if the institution does so itself
 * @param publicAddress where the public reaches this service, without a final slash
 * @param contact an e-mail address, which harvesters are told
 * @param language of descriptions that state none
 * @param staffPublic whether the paradata names staff and gives costs
 */
public record Settings(
        String institution,
        String aggregator,
        String publicAddress,
        String contact,
        String language,
        boolean staffPublic) {}

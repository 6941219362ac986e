package vantage.app.harvest.oai;

import io.gdcc.xoai.exceptions.BadResumptionTokenException;
import io.gdcc.xoai.model.oaipmh.Granularity;
import io.gdcc.xoai.model.oaipmh.ResumptionToken;
import io.gdcc.xoai.services.api.ResumptionTokenFormat;
import io.gdcc.xoai.services.impl.SimpleResumptionTokenFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The resumption token of one request and its answer. The library's own holds only an offset, with which a record is
 * missed whenever one before it leaves the list during a harvest. This one adds the key of the last record sent.
 */
final class Bookmark implements ResumptionTokenFormat {
    private static final Pattern TOKEN = Pattern.compile("([A-Za-z0-9_=-]+)\\.([A-Za-z0-9._~-]*)");

    private final ResumptionTokenFormat plain = new SimpleResumptionTokenFormat();
    private String lastKey = "";

    String lastKey() {
        return lastKey;
    }

    void moveTo(String key) {
        lastKey = key;
    }

    @Override
    public ResumptionTokenFormat withGranularity(Granularity granularity) {
        return this; // a token keeps its seconds, whatever the request had
    }

    /** Without a plus sign, which harvesters forget to escape. */
    @Override
    public String format(ResumptionToken.Value value) {
        return value.isEmpty() ? "" : plain.format(value).replace('+', '-').replace('/', '_') + "." + lastKey;
    }

    @Override
    public ResumptionToken.Value parse(String token) throws BadResumptionTokenException {
        Matcher parts = TOKEN.matcher(token);
        try {
            if (parts.matches()) {
                ResumptionToken.Value value =
                        plain.parse(parts.group(1).replace('-', '+').replace('_', '/'));
                if (value.getOffset() > 0) {
                    lastKey = parts.group(2);
                    return value;
                }
            }
        } catch (NumberFormatException | BadResumptionTokenException garbled) {
            throw notOurs();
        }
        throw notOurs();
    }

    private static BadResumptionTokenException notOurs() {
        return new BadResumptionTokenException("This repository did not issue that resumption token.");
    }
}

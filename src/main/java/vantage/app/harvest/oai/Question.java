package vantage.app.harvest.oai;

import io.gdcc.xoai.dataprovider.DataProvider;
import io.gdcc.xoai.dataprovider.handlers.ErrorHandler;
import io.gdcc.xoai.dataprovider.repository.RepositoryConfiguration;
import io.gdcc.xoai.dataprovider.request.RequestBuilder;
import io.gdcc.xoai.exceptions.BadArgumentException;
import io.gdcc.xoai.exceptions.OAIException;
import io.gdcc.xoai.model.oaipmh.Granularity;
import io.gdcc.xoai.model.oaipmh.OAIPMH;
import io.gdcc.xoai.model.oaipmh.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * Puts a harvester's arguments to the library, but judges the dates itself. The library refuses a date in the future,
 * which the protocol allows, and where it takes both days and seconds it moves every {@code until} to the end of its day.
 */
final class Question {
    private static final int LENGTH_OF_A_DAY = "2000-01-01".length();

    private Question() {}

    static OAIPMH put(Map<String, String[]> arguments, RepositoryConfiguration configuration, DataProvider provider) {
        var errors = new ErrorHandler(configuration);
        try {
            RequestBuilder.RawRequest raw = RequestBuilder.buildRawRequest(arguments);
            Request request = new Request(configuration.getBaseUrl()).withVerb(raw.getVerb());
            RequestBuilder.compileRequestArgument(request, raw.getArguments(), Granularity.Lenient)
                    .forEach(raw::withError);
            RequestBuilder.validateArgumentPresence(
                            raw.getVerb(), raw.getArguments().keySet())
                    .forEach(raw::withError);
            if (raw.hasErrors()) {
                return errors.handle(new OAIPMH(), raw);
            }
            settleDates(request);
            return provider.handle(request);
        } catch (OAIException refused) {
            return errors.handle(new OAIPMH(), refused);
        }
    }

    private static void settleDates(Request request) throws BadArgumentException {
        Instant from = request.getFrom().orElse(null);
        Instant until = request.getUntil().orElse(null);
        if (from != null
                && until != null
                && (from.isAfter(until)
                        || request.getRawFrom().length()
                                != request.getRawUntil().length())) {
            throw new BadArgumentException("'from' must not be after 'until', and both must be days or both seconds.");
        }
        if (until != null && request.getRawUntil().length() == LENGTH_OF_A_DAY) {
            request.withUntil(until.plus(Duration.ofDays(1)).minusSeconds(1));
        }
    }
}

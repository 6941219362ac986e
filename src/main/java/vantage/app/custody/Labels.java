package vantage.app.custody;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Workshop;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

/** Makes the labels of a selection of objects, or of a campaign. */
@Component
public final class Labels {
    private final Directory directory;
    private final LookUp lookUp;
    private final Workshop workshop;

    Labels(Directory directory, LookUp lookUp, Workshop workshop) {
        this.directory = directory;
        this.lookUp = lookUp;
        this.workshop = workshop;
    }

    /**
     * Those of the numbers as given, and then those of the campaign in order.
     *
     * @param campaign a name, or empty for none
     * @param service as for {@link QrLabel#of}
     */
    public Paged<QrLabel> of(List<String> numbers, String campaign, String service, Paging paging) {
        Stream<Entry> chosen =
                numbers.stream().filter(number -> !number.isBlank()).map(this::meantBy);
        Set<String> listed = campaign.isEmpty() ? Set.of() : new HashSet<>(workshop.numbersIn(campaign));
        Stream<Entry> whole = directory.all().stream().filter(entry -> listed.contains(entry.number()));
        return paging.cut(Stream.concat(chosen, whole).distinct().toList()).map(entry -> QrLabel.of(entry, service));
    }

    private Entry meantBy(String typed) {
        return Optional.ofNullable(lookUp.find(typed).object())
                .orElseThrow(() ->
                        new BadInputException("No object has the number " + typed.strip() + ". Check it for a slip."));
    }
}

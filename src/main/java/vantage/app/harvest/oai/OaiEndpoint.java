package vantage.app.harvest.oai;

import io.gdcc.xoai.dataprovider.DataProvider;
import io.gdcc.xoai.dataprovider.model.Context;
import io.gdcc.xoai.dataprovider.repository.Repository;
import io.gdcc.xoai.dataprovider.repository.RepositoryConfiguration;
import io.gdcc.xoai.model.oaipmh.DeletedRecord;
import io.gdcc.xoai.model.oaipmh.Granularity;
import io.gdcc.xoai.model.oaipmh.OAIPMH;
import io.gdcc.xoai.xml.XmlWriter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import vantage.app.publication.Publications;
import vantage.app.publication.Settings;
import vantage.app.web.Public;
import vantage.ontology.text.Text;

/** Answers harvesters. */
@Controller
@Public
final class OaiEndpoint {
    private static final int RECORDS_A_PAGE = 100;
    private static final int HEADERS_A_PAGE = 1000;

    /** The protocol demands an address, also of an institution that has given none yet. */
    private static final String NO_CONTACT = "nobody@example.invalid";

    private final Publications publications;

    OaiEndpoint(Publications publications) {
        this.publications = publications;
    }

    @RequestMapping(
            path = "/oai",
            method = {RequestMethod.GET, RequestMethod.POST})
    void answer(HttpServletRequest request, HttpServletResponse response) throws IOException, XMLStreamException {
        var bookmark = new Bookmark();
        Map<String, String[]> arguments = new HashMap<>();
        request.getParameterMap()
                .forEach((name, values) -> arguments.put(
                        Text.legal(name), Arrays.stream(values).map(Text::legal).toArray(String[]::new)));
        RepositoryConfiguration configuration = configuration(request, bookmark);
        var catalogue = new Catalogue(publications, bookmark);
        var formats = new Context();
        Arrays.stream(Prefix.values()).map(Prefix::declared).forEach(formats::withMetadataFormat);
        var provider = new DataProvider(
                formats,
                new Repository(configuration).withItemRepository(catalogue).withSetRepository(catalogue));

        OAIPMH answer = Question.put(arguments, configuration, provider);
        var xml = new ByteArrayOutputStream();
        try (var writer = new XmlWriter(xml, configuration)) {
            writer.writeStartDocument(StandardCharsets.UTF_8.name(), "1.0");
            writer.write(answer);
        }
        response.setContentType("text/xml;charset=UTF-8");
        xml.writeTo(response.getOutputStream());
    }

    private RepositoryConfiguration configuration(HttpServletRequest request, Bookmark bookmark) {
        Settings settings = publications.settings();
        String site = StringUtils.defaultIfEmpty(
                settings.publicAddress(),
                ServletUriComponentsBuilder.fromContextPath(request).toUriString());
        return new RepositoryConfiguration.RepositoryConfigurationBuilder()
                .withRepositoryName(Text.legal(StringUtils.defaultIfEmpty(settings.institution(), "Vantage")))
                .withAdminEmail(StringUtils.defaultIfEmpty(settings.contact(), NO_CONTACT))
                .withBaseUrl(site + "/oai")
                .withEarliestDate(
                        "Identify".equals(request.getParameter("verb")) ? publications.earliest() : Instant.EPOCH)
                .withDeleteMethod(DeletedRecord.PERSISTENT)
                .withGranularity(Granularity.Lenient)
                .withMaxListRecords(RECORDS_A_PAGE)
                .withMaxListIdentifiers(HEADERS_A_PAGE)
                .withResumptionTokenFormat(bookmark)
                .build();
    }
}

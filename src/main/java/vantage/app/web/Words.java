package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.files.YamlFile;
import vantage.app.storage.DataFolder;

/**
 * The words of the pages: ours in {@code messages}, and an institution's translations in its data folder. What a
 * translation lacks stays English.
 */
@Component
public final class Words {
    private final Language english;
    private final Map<Locale, Language> languages = new HashMap<>();

    /**
     * The words of one language, as patterns of {@link MessageFormat} in which an apostrophe is only an apostrophe.
     *
     * @param translated takes the place of {@code ours} wherever it has a pattern that suits the values
     */
    public record Language(Locale locale, Properties ours, Properties translated) {
        public String say(String key, Object... values) {
            String pattern = Objects.requireNonNull(ours.getProperty(key), () -> "no words for " + key);
            try {
                return formatOf(StringUtils.defaultIfBlank(translated.getProperty(key), pattern), locale)
                        .format(values);
            } catch (IllegalArgumentException unsuited) {
                return formatOf(pattern, locale).format(values);
            }
        }
    }

    Words(DataFolder data) throws IOException {
        var ours = new Properties();
        for (Resource bundle :
                new PathMatchingResourcePatternResolver().getResources("classpath*:messages/*.properties")) {
            ours.load(new StringReader(bundle.getContentAsString(StandardCharsets.UTF_8)));
        }
        english = new Language(Locale.UK, ours, new Properties());
        languages.put(Locale.ENGLISH, english);
        Path folder = data.path().resolve("translations");
        for (Path file : Files.isDirectory(folder) ? Folders.visibleEntries(folder) : List.<Path>of()) {
            if (Folders.nameOf(file).endsWith(".properties")) {
                Language translation = translationIn(file, ours);
                languages.put(translation.locale(), translation);
            }
        }
    }

    /** The first of the browser's languages that there are words for. */
    public Language of(HttpServletRequest request) {
        return request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? english
                : firstOf(Collections.list(request.getLocales()));
    }

    Language firstOf(List<Locale> wishes) {
        return wishes.stream()
                .flatMap(wanted -> Stream.of(wanted, Locale.forLanguageTag(wanted.getLanguage())))
                .map(languages::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(english);
    }

    private static Language translationIn(Path file, Properties ours) throws IOException {
        String tag = FilenameUtils.getBaseName(Folders.nameOf(file)).replace('_', '-');
        if (!tag.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")) {
            throw new BadInputException(
                    file
                            + " is not named after a language's code, as de.properties or pt-BR.properties is. Rename it, or move it away.");
        }
        var translation = new Language(Locale.forLanguageTag(tag), ours, new Properties());
        try {
            translation.translated().load(new StringReader(YamlFile.textOf(file)));
        } catch (IllegalArgumentException slip) {
            throw new BadInputException(file + " cannot be read: " + slip.getMessage(), slip);
        }
        translation.translated().forEach((key, pattern) -> {
            try {
                formatOf(pattern.toString(), translation.locale());
            } catch (IllegalArgumentException slip) {
                throw new BadInputException(file + ", at " + key + ": " + slip.getMessage(), slip);
            }
        });
        return translation;
    }

    private static MessageFormat formatOf(String pattern, Locale locale) {
        return new MessageFormat(pattern.replace('\'', '’'), locale);
    }
}

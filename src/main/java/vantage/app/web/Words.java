package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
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
import org.apache.commons.io.input.BOMInputStream;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.storage.DataFolder;

/**
 * The words of the pages: ours in {@code messages}, and an institution's translations in its data folder. What a
 * translation lacks stays English.
 */
@Component
public final class Words {
    private final Language english;
    private final Map<Locale, Language> languages = new HashMap<>();

    /** The words of one language, as patterns of {@link MessageFormat} in which an apostrophe is only an apostrophe. */
    public record Language(Locale locale, Properties patterns) {
        public String say(String key, Object... values) {
            String pattern = Objects.requireNonNull(patterns.getProperty(key), () -> "no words for " + key);
            return formatOf(pattern, locale).format(values);
        }
    }

    Words(DataFolder data) throws IOException {
        var ours = new Properties();
        for (Resource bundle :
                new PathMatchingResourcePatternResolver().getResources("classpath*:messages/*.properties")) {
            fill(ours, bundle);
        }
        english = new Language(Locale.UK, ours);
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
        if (request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null) {
            return english;
        }
        return Collections.list(request.getLocales()).stream()
                .flatMap(wanted -> Stream.of(wanted, Locale.forLanguageTag(wanted.getLanguage())))
                .map(languages::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(english);
    }

    private static Language translationIn(Path file, Properties ours) throws IOException {
        String tag = FilenameUtils.getBaseName(Folders.nameOf(file)).replace('_', '-');
        var translation = new Language(Locale.forLanguageTag(tag), new Properties(ours));
        try {
            fill(translation.patterns(), new FileSystemResource(file));
        } catch (IllegalArgumentException slip) {
            throw new BadInputException(file + " cannot be read: " + slip.getMessage(), slip);
        }
        translation.patterns().forEach((key, pattern) -> {
            try {
                formatOf(pattern.toString(), translation.locale());
            } catch (IllegalArgumentException slip) {
                throw new BadInputException(file + ", at " + key + ": " + slip.getMessage(), slip);
            }
        });
        return translation;
    }

    private static void fill(Properties patterns, Resource file) throws IOException {
        try (InputStream bytes =
                BOMInputStream.builder().setInputStream(file.getInputStream()).get()) {
            patterns.load(new InputStreamReader(bytes, StandardCharsets.UTF_8));
        }
    }

    private static MessageFormat formatOf(String pattern, Locale locale) {
        return new MessageFormat(pattern.replace('\'', '’'), locale);
    }
}

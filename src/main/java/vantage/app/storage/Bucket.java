package vantage.app.storage;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.HttpStatusCode;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import vantage.processes.OutageException;

/**
 * The few calls of S3 that the file store needs. Every setting is given outright, so that the SDK reads no profile and
 * asks no metadata service. Whatever is wrong with the server, and not with the request, is an {@link OutageException}.
 */
final class Bucket implements AutoCloseable {
    private final Servers.Store store;
    private final S3Client s3;

    Bucket(Servers.Store store) {
        this.store = store;
        s3 = S3Client.builder()
                .endpointOverride(store.endpoint())
                .region(Region.of(store.region()))
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create(store.key(), store.secret())))
                .defaultsMode(DefaultsMode.STANDARD)
                .overrideConfiguration(
                        all -> all.defaultProfileFile(ProfileFile.aggregator().build()))
                .forcePathStyle(true)
                // Not every compatible store knows the newer checksums. All know Content-MD5.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(service -> service.chunkedEncodingEnabled(false))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .proxyConfiguration(proxy -> proxy.useEnvironmentVariablesValues(false))
                        .socketTimeout(Duration.ofMinutes(2)))
                .build();
    }

    /** The server refuses bytes that have changed on the way. */
    void put(String key, Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            put(key, RequestBody.fromFile(file), DigestUtils.md5(bytes));
        }
    }

    void putText(String key, String text) throws IOException {
        put(key, RequestBody.fromString(text), DigestUtils.md5(text));
    }

    Optional<InputStream> open(String key) throws IOException {
        return ask(() -> s3.getObject(get -> get.bucket(store.bucket()).key(store.prefix() + key)))
                .map(body -> new Download(body, body.response().contentLength()));
    }

    Optional<String> text(String key) throws IOException {
        return ask(() -> s3.getObjectAsBytes(get -> get.bucket(store.bucket()).key(store.prefix() + key)))
                .map(body -> body.asString(StandardCharsets.UTF_8));
    }

    OptionalLong sizeOf(String key) throws IOException {
        return ask(() -> s3.headObject(head -> head.bucket(store.bucket()).key(store.prefix() + key)))
                .map(head -> OptionalLong.of(head.contentLength()))
                .orElse(OptionalLong.empty());
    }

    boolean isEmpty() throws IOException {
        return ask(() -> s3.listObjectsV2(list ->
                        list.bucket(store.bucket()).prefix(store.prefix()).maxKeys(2)))
                .stream()
                .flatMap(page -> page.contents().stream())
                .allMatch(folderItself -> folderItself.key().equals(store.prefix()));
    }

    /** Gives the rest of each key that begins so, and the size. */
    void forEach(String beginning, ObjLongConsumer<String> visitor) throws IOException {
        String prefix = store.prefix() + beginning;
        ask(() -> {
            s3.listObjectsV2Paginator(list -> list.bucket(store.bucket()).prefix(prefix))
                    .contents()
                    .forEach(file -> visitor.accept(file.key().substring(prefix.length()), file.size()));
            return true;
        });
    }

    void delete(String key) throws IOException {
        ask(() -> s3.deleteObject(delete -> delete.bucket(store.bucket()).key(store.prefix() + key)));
    }

    @Override
    public void close() {
        s3.close();
    }

    private void put(String key, RequestBody body, byte[] md5) throws IOException {
        String digest = Base64.getEncoder().encodeToString(md5);
        if (ask(() -> s3.putObject(
                        put -> put.bucket(store.bucket())
                                .key(store.prefix() + key)
                                .contentMD5(digest),
                        body))
                .isEmpty()) {
            throw new OutageException(said("did not keep a file"));
        }
    }

    /** Empty if there is no such key. */
    private <T> Optional<T> ask(Supplier<T> request) throws IOException {
        try {
            return Optional.of(request.get());
        } catch (NoSuchKeyException absent) {
            return Optional.empty();
        } catch (NoSuchBucketException e) {
            throw new OutageException(said("has no such bucket"), e);
        } catch (S3Exception e) {
            throw switch (e.statusCode()) {
                case HttpStatusCode.BAD_REQUEST -> new IOException(said("refused the request"), e);
                case HttpStatusCode.UNAUTHORIZED, HttpStatusCode.FORBIDDEN ->
                    new OutageException(said("does not accept the key and its secret"), e);
                default -> new OutageException(said("is failing or full"), e);
            };
        } catch (SdkException e) {
            throw new OutageException(said("cannot be reached"), e);
        }
    }

    private String said(String what) {
        return "The file store at " + store + " " + what + ".";
    }

    /** A connection that breaks off must not pass for a damaged file. */
    private final class Download extends FilterInputStream {
        private long left;

        Download(InputStream body, long bytes) {
            super(body);
            left = bytes;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            int read;
            try {
                read = in.read(into, from, most);
            } catch (IOException | SdkException e) {
                throw new OutageException(said("broke off"), e);
            }
            if (read < 0 && left > 0) {
                throw new OutageException(said("broke off"));
            }
            left -= Math.max(read, 0);
            return read;
        }
    }
}

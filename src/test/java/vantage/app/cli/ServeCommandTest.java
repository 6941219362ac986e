package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The time limit only turns a hang into a failure. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServeCommandTest {
    private static final String PASSPHRASE = "for a test";

    @TempDir
    static Path home;

    private static KeyStore keys;
    private static Path certificate;
    private static Path key;

    @BeforeAll
    static void makeACertificate() throws Exception {
        Path store = home.resolve("keys.p12");
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                store.toString(),
                "-storepass",
                PASSPHRASE));
        keytool.addAll(List.of("-genkeypair -alias own -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        keys = KeyStore.getInstance(store.toFile(), PASSPHRASE.toCharArray());
        certificate =
                pem("100% sure.pem", "CERTIFICATE", keys.getCertificate("own").getEncoded());
        key = pem(
                "key.pem",
                "PRIVATE KEY",
                keys.getKey("own", PASSPHRASE.toCharArray()).getEncoded());
    }

    @Test
    void itServesHttpsUntilItIsStoppedAndThenLetsTheFolderBeExported() throws Exception {
        Path data = home.resolve("data");
        Object[] export = {"export", "--data", data, "--out", home.resolve("out")};
        assertThat(Run.of(export).err()).contains("nothing to export");
        Process service =
                Run.spawn("-Xmx512m", "serve", "--port", 0, "--data", data, "--certificate", certificate, "--key", key);
        try {
            String link = service.inputReader()
                    .lines()
                    .filter(line -> line.contains("/welcome/"))
                    .findFirst()
                    .orElseThrow()
                    .strip();
            HttpResponse<String> page = trusting()
                    .send(HttpRequest.newBuilder(URI.create(link)).build(), HttpResponse.BodyHandlers.ofString());

            assertThat(link).startsWith("https://127.0.0.1:");
            assertThat(page.statusCode()).isEqualTo(200);
            assertThat(page.headers().firstValue("Set-Cookie").orElseThrow()).contains("Secure", "HttpOnly");
            assertThat(Run.of(export).err()).startsWith("Another Vantage is using the data folder");
        } finally {
            service.destroy();
            service.waitFor();
        }

        Run exported = Run.of(export);
        assertThat(exported.status()).as(exported.err()).isEqualTo(3);
        assertThat(exported.out()).contains("europeana.zip: 0 objects");
        assertThat(home.resolve("out")).isDirectoryNotContaining("glob:**{archive.zip,objects.csv}");
        Run asked = Run.of("export", "--files", "archive,list", "--data", data, "--out", home.resolve("out"));
        assertThat(asked.out()).contains("archive.zip: 0 objects");
        assertThat(home.resolve("out/objects.csv")).hasContent("\uFEFFid,status,model URL,page URL");
        assertThat(data.resolve("vantage.log")).isEmptyFile();
    }

    @Test
    void filesThatCannotServeHttpsAreRefusedWithTheReason() throws Exception {
        Path another = pem(
                "another.pem",
                "PRIVATE KEY",
                KeyPairGenerator.getInstance("EC")
                        .generateKeyPair()
                        .getPrivate()
                        .getEncoded());

        assertThat(refusalOf(key, key)).contains("key.pem holds no certificate");
        assertThat(refusalOf(certificate, home.resolve("keys.p12"))).contains("keys.p12 holds no private key");
        assertThat(refusalOf(certificate, another)).contains("does not belong to the certificate");
    }

    @Test
    void aWorkerRefusesH2AndMakesNoFolder() {
        Run run = Run.of("worker", "--data", home.resolve("worker"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("A worker cannot share the database in a data folder (H2)")
                .contains("VANTAGE_DATABASE");
        assertThat(home.resolve("worker")).doesNotExist();
    }

    private static String refusalOf(Path certificate, Path key) {
        Run run = Run.of(
                "serve", "--port", 0, "--data", home.resolve("refused"), "--certificate", certificate, "--key", key);
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        return run.err();
    }

    private static HttpClient trusting() throws Exception {
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(keys);
        var tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .sslContext(tls)
                .build();
    }

    private static Path pem(String name, String kind, byte[] bytes) throws IOException {
        return Files.writeString(
                home.resolve(name),
                "-----BEGIN " + kind + "-----\r\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\r\n-----END "
                        + kind + "-----\r\n");
    }
}

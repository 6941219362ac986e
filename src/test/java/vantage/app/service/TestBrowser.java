package vantage.app.service;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The Chromium that is on the PATH, with WebGL. Without one, a test skips, unless CI is set. */
public record TestBrowser(Playwright playwright, Browser chromium) implements AutoCloseable {
    public static TestBrowser start() {
        Optional<Path> chromium = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "chromium is not on the PATH");
        var launch = new BrowserType.LaunchOptions()
                .setExecutablePath(chromium.orElseThrow(() -> new AssertionError("CI needs chromium")))
                .setArgs(List.of("--use-angle=swiftshader", "--enable-unsafe-swiftshader"));
        var playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        return new TestBrowser(playwright, playwright.chromium().launch(launch));
    }

    @Override
    public void close() {
        playwright.close();
    }
}

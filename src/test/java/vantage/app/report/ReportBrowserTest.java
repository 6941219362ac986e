package vantage.app.report;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.service.TestBrowser;

class ReportBrowserTest {
    private static final Predicate<Color> CLAY = colour -> colour.getRed() > colour.getBlue() + 50;
    private static final Predicate<Color> MARKED = colour -> colour.getBlue() > colour.getRed() + 50;

    @AutoClose
    private static TestBrowser browser;

    private static String address;

    private final List<String> faults = new ArrayList<>();

    @AutoClose
    private Page page;

    @BeforeAll
    static void writePageAndStartBrowser(@TempDir Path folder) throws IOException {
        browser = TestBrowser.start();
        SampleReports samples = new SampleReports(folder);
        address = samples.write(samples.finished(SampleReports.MARKUP)).toUri().toString();
    }

    @AfterEach
    void nothingWasFetchedAndNothingFailed() {
        assertEquals(List.of(), faults);
    }

    @Test
    void theModelIsDrawnAndAnswersToTheKeyboard() throws IOException {
        open(true, "");
        page.waitForSelector("#model.interactive");
        double clay = share(CLAY);
        double marked = share(MARKED);
        assertTrue(clay > 0.05 && marked > 0.005 && marked < clay / 2, clay + " clay, " + marked + " marked");

        page.getByLabel("Highlight filled surface").press("Space");
        assertEquals(0, share(MARKED));
        double whole = share(CLAY);
        assertTrue(whole > clay + marked / 2, "the marked part should turn to clay");

        page.locator("canvas").press("-");
        assertTrue(share(CLAY) < 0.8 * whole, "zooming out should shrink the jug");
        page.locator("canvas").press("Home");
        assertEquals(whole, share(CLAY), 1e-4);
        page.locator("canvas").press("ArrowUp");
        assertTrue(Math.abs(share(CLAY) - whole) > 1e-4, "turning should change the outline");

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertOnlyTheStillShows();
    }

    @Test
    void markupStaysTextAndTheStillStandsInForWebGl() {
        open(true, "HTMLCanvasElement.prototype.getContext = () => null");
        assertThat(page.locator("h1")).hasText(SampleReports.MARKUP);
        assertThat(page).hasTitle(SampleReports.MARKUP + " · Digitisation report");
        assertThat(page.locator("img")).hasCount(1);
        assertOnlyTheStillShows();
    }

    @Test
    void theStillStandsInForScripts() {
        open(false, "");
        assertOnlyTheStillShows();
    }

    private void open(boolean scripts, String firstScript) {
        page = browser.chromium()
                .newPage(new Browser.NewPageOptions()
                        .setJavaScriptEnabled(scripts)
                        .setViewportSize(800, 900));
        page.setDefaultTimeout(120_000);
        page.addInitScript(firstScript);
        page.onRequest(request -> {
            if (!request.url().equals(address) && !request.url().matches("(data|blob):.*")) {
                faults.add("fetched " + request.url());
            }
        });
        // A fetch that the page's own policy blocks shows only as an error in the console.
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text());
            }
        });
        page.onPageError(faults::add);
        page.navigate(address);
    }

    private void assertOnlyTheStillShows() {
        assertThat(page.locator(".stage img")).isVisible();
        assertThat(page.locator(".stage img")).hasJSProperty("naturalWidth", 1);
        assertThat(page.locator("canvas")).isHidden();
        assertThat(page.locator(".toggle")).isHidden();
    }

    /** The share of the viewer's pixels that have a kind of colour. */
    private double share(Predicate<Color> kind) throws IOException {
        BufferedImage view =
                ImageIO.read(new ByteArrayInputStream(page.locator("canvas").screenshot()));
        int[] pixels = view.getRGB(0, 0, view.getWidth(), view.getHeight(), null, 0, view.getWidth());
        return Arrays.stream(pixels).mapToObj(Color::new).filter(kind).count() / (double) pixels.length;
    }
}

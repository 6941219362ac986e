package vantage.app.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import vantage.app.account.Account;

/** One person at one browser window, who finds things by their words. Whatever is wrong with a page is added to a list. */
final class BrowserUser {
    final Page page;

    private final List<String> faults;
    private int loads;

    BrowserUser(TestBrowser browser, String address, boolean tablet, List<String> faults) {
        this.faults = faults;
        page = browser.chromium()
                .newContext(new Browser.NewContextOptions()
                        .setBaseURL(address)
                        .setViewportSize(tablet ? 820 : 1366, tablet ? 1180 : 860)
                        .setHasTouch(tablet))
                .newPage();
        page.setDefaultTimeout(Duration.ofMinutes(2).toMillis()); // only ends a test that hangs
        page.onLoad(loaded -> loads++);
        page.onDialog(Dialog::accept);
        page.onPageError(error -> faults.add(page.url() + " threw " + error));
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(page.url() + " logged " + message.text() + " at " + message.location());
            }
        });
        page.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(address)) {
                faults.add(page.url() + " fetched " + request.url());
            }
        });
    }

    void signIn(Account account) {
        page.navigate("/");
        page.getByLabel("User name").fill(account.signIn());
        page.getByLabel("Password").fill(RunningService.PASSWORD);
        press("Sign in");
    }

    Locator button(String name) {
        return page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .first();
    }

    /** Looks the page over, presses the button, and waits for the page that follows. */
    void press(String name) {
        leaveBy(button(name));
    }

    void follow(String link) {
        leaveBy(page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link))
                .first());
    }

    void leaveBy(Locator control) {
        control.waitFor();
        inspect();
        int before = loads;
        control.click();
        page.waitForCondition(() -> loads > before);
    }

    void visit(String... paths) {
        for (String path : paths) {
            assertThat(page.navigate(path).status()).as(path).isEqualTo(200);
            inspect();
        }
    }

    /** Notes what axe finds serious, markup of a user's that has become an element, and a page too wide for its window. */
    void inspect() {
        page.waitForLoadState();
        new AxeBuilder(page)
                .analyze().getViolations().stream()
                        .filter(violation -> Set.of("serious", "critical").contains(violation.getImpact()))
                        .forEach(violation -> faults.add(page.url() + " " + violation.getId() + ": "
                                + violation.getNodes().get(0).getHtml()));
        if (page.locator("[onerror], blink").count() > 0) {
            faults.add(page.url() + " took text for markup");
        }
        if (Boolean.TRUE.equals(page.evaluate("document.documentElement.scrollWidth > innerWidth"))) {
            faults.add(page.url() + " scrolls sideways");
        }
    }
}

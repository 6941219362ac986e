package vantage.app.account;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import vantage.app.service.RunningService;
import vantage.app.service.TestBrowser;
import vantage.app.web.Role;

class LapsedSessionBrowserTest {
    private final RunningService service = RunningService.shared();
    private final Account account = service.newAccount(Role.REGISTRAR);

    @Test
    void whatWasTypedCanBeSentAfterSigningInAgainInAnotherTab() {
        try (TestBrowser browser = TestBrowser.start()) {
            BrowserContext window = browser.chromium().newContext();
            window.setDefaultTimeout(300_000);
            Page form = window.newPage();
            form.navigate(service.address() + "/me");
            signIn(form);
            form.fill("[name=purpose]", "Typed before the break");
            window.clearCookies();

            form.press("[name=purpose]", "Enter");
            signIn(window.waitForPage(() -> form.click("[role=alert] a")));
            form.press("[name=purpose]", "Enter");
            form.waitForSelector(".secret");
        }

        assertThat(service.bean(Tokens.class).of(account.id()))
                .extracting(Tokens.Token::purpose)
                .containsExactly("Typed before the break");
    }

    private void signIn(Page page) {
        page.fill("[name=username]", account.signIn());
        page.fill("[name=password]", RunningService.PASSWORD);
        page.press("[name=password]", "Enter");
        page.waitForSelector("[name=purpose]");
    }
}

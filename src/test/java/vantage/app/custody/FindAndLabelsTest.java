package vantage.app.custody;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.custody.Storeroom.MARKUP;
import static vantage.app.custody.Storeroom.pot;

import com.google.zxing.ReaderException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.app.web.Tab;

class FindAndLabelsTest {
    private static final String AWKWARD = "FI 9,5+Ü/α&#%20?";

    private final Visitor visitor = RunningService.shared().as(Role.TECHNICIAN);

    @BeforeAll
    static void stock() throws IOException {
        Storeroom.plan(
                "Find",
                pot("FI 1887.12-a", "Lekythos to find", ""),
                pot("FI 188.712-a", "Another", ""),
                pot("FI.7 b", "One of a pair", ""),
                pot("FI.7B", "The other", ""),
                pot(AWKWARD, MARKUP, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FI 1887.12-a",
                " fi1887. 12 - A\t",
                "FI\u00a01887.12–a",
                "Fİ 1887.12-A",
                "fı １８８７.12-a",
                "https://old.example.org/find?label=FI+1887.12-a"
            })
    void capitalsSpacesAndKeyboardsMakeNoDifference(String typed) {
        assertThat(find(typed).next()).isEqualTo(Tab.HANDLING.pathOf("FI 1887.12-a"));
    }

    @Test
    void whatMightMeanAnotherObjectIsNeverGuessed() {
        assertThat(candidates("FI 1887 12 a")).containsExactlyInAnyOrder("FI 1887.12-a", "FI 188.712-a");
        assertThat(candidates("fi.7b")).containsExactlyInAnyOrder("FI.7 b", "FI.7B");
        assertThat(find("FI.7B").next()).isEqualTo(Tab.HANDLING.pathOf("FI.7B"));
        assertThat(candidates("lekythos to find")).containsExactly("FI 1887.12-a");
        assertThat(visitor.get("/find?label=fi+1887.12-a").next()).isEmpty();
        assertThat(candidates("http://localhost/find?label=%zz")).isEmpty();
        Storeroom.withMarkupAsText(find("No such " + MARKUP));
    }

    @Test
    void aPrintedCodeLeadsToTheLimitsWhetherItIsOpenedOrTyped() throws ReaderException {
        Document page = Storeroom.withMarkupAsText(visitor.get("/labels?" + Visitor.query("number", AWKWARD)));
        String address = read(page.selectFirst(".labels svg"));

        assertThat(address).startsWith(RunningService.shared().address());
        assertThat(visitor.get(address).next()).isEqualTo(Tab.HANDLING.pathOf(AWKWARD));
        assertThat(find(address).next()).isEqualTo(Tab.HANDLING.pathOf(AWKWARD));
        assertThat(visitor.get(Tab.HANDLING.pathOf(AWKWARD))
                        .html()
                        .selectFirst(".tabs + *")
                        .className())
                .contains("limits");
    }

    @Test
    void labelsAreMadeForASelectionOrACampaign() {
        Reply two = visitor.get("/labels?" + Visitor.query("number", "FI.7B\r\n\r\nfi 188.712-a\r\nFI.7B"));
        assertThat(two.html().select(".labels strong").eachText()).containsExactly("FI.7B", "FI 188.712-a");
        assertThat(visitor.get("/api/labels?campaign=Find").json().findValuesAsString("svg"))
                .hasSize(5);

        Document slip =
                visitor.get("/labels?" + Visitor.query("number", "FI.7B\nFI.8")).html();
        assertThat(slip.select("[role=alert]").text()).contains("FI.8");
        assertThat(slip.select("textarea").text()).contains("FI.7B");
    }

    private Reply find(String typed) {
        return visitor.get("/find?" + Visitor.query("q", typed));
    }

    private List<String> candidates(String typed) {
        return find(typed).ok().html().select(".candidates strong").eachText();
    }

    private static String read(Element svg) throws ReaderException {
        int quiet = 4;
        var modules = new BitMatrix(Integer.parseInt(svg.attr("viewBox").split(" ")[2]) - 2 * quiet);
        Pattern.compile("M(\\d+) (\\d+)\\.5h(\\d+)")
                .matcher(svg.select("path").attr("d"))
                .results()
                .forEach(run -> modules.setRegion(
                        Integer.parseInt(run.group(1)) - quiet,
                        Integer.parseInt(run.group(2)) - quiet,
                        Integer.parseInt(run.group(3)),
                        1));
        return new Decoder().decode(modules).getText();
    }
}

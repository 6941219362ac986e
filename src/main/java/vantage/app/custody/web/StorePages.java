package vantage.app.custody.web;

import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import vantage.app.BadInputException;
import vantage.app.custody.CheckOuts;
import vantage.app.custody.Labels;
import vantage.app.custody.LookUp;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.web.Allowed;
import vantage.app.web.Paging;
import vantage.app.web.Tab;

/** The pages for somebody who stands in the store: look-up, labels, and what is out. */
@Controller
@Allowed
final class StorePages {
    /** Ten sheets of 24. */
    private static final int LABELS_AT_ONCE = 240;

    private final LookUp lookUp;
    private final Labels labels;
    private final CheckOuts checkOuts;
    private final Directory directory;

    StorePages(LookUp lookUp, Labels labels, CheckOuts checkOuts, Directory directory) {
        this.lookUp = lookUp;
        this.labels = labels;
        this.checkOuts = checkOuts;
        this.directory = directory;
    }

    @GetMapping("/find")
    ModelAndView find(@RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = "") String label) {
        LookUp.Found found = label.isEmpty() ? lookUp.find(q) : lookUp.findExactly(label);
        Entry object = found.object();
        return object == null
                ? new ModelAndView("custody/find", Map.of("found", found))
                : new ModelAndView("redirect:" + Tab.HANDLING.pathOf(object.number()));
    }

    /** {@code number} may be given many times, and each may hold several lines. */
    @GetMapping("/labels")
    ModelAndView labels(
            @RequestParam(defaultValue = "") List<String> number,
            @RequestParam(defaultValue = "") String campaign,
            Paging paging) {
        List<String> numbers = number.stream().flatMap(String::lines).toList();
        var page = new ModelAndView(
                "custody/labels", Map.of("numbers", numbers, "campaigns", directory.campaigns(), "service", service()));
        try {
            return page.addObject(
                    "labels", labels.of(numbers, campaign, service(), new Paging(paging.page(), LABELS_AT_ONCE, "")));
        } catch (BadInputException slip) {
            page.setStatus(HttpStatus.BAD_REQUEST);
            return page.addObject("slip", slip.getMessage());
        }
    }

    @GetMapping("/custody")
    ModelAndView out(Paging paging) {
        return new ModelAndView("custody/out", Map.of("out", checkOuts.out(paging)));
    }

    /** The address at which the caller reached the service. */
    static String service() {
        return ServletUriComponentsBuilder.fromCurrentContextPath().toUriString();
    }
}

package vantage.app.custody.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.custody.CheckOuts;
import vantage.app.custody.Labels;
import vantage.app.custody.LookUp;
import vantage.app.web.Allowed;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

@RestController
@Allowed
@RequestMapping("/api")
@Tag(name = "Custody")
final class StoreApi {
    private final LookUp lookUp;
    private final Labels labels;
    private final CheckOuts checkOuts;

    record LabelText(String number, String title, String address, String svg) {}

    StoreApi(LookUp lookUp, Labels labels, CheckOuts checkOuts) {
        this.lookUp = lookUp;
        this.labels = labels;
        this.checkOuts = checkOuts;
    }

    @GetMapping("/find")
    @Operation(summary = "The object that a typed number or a label's address means, or else some that it might")
    LookUp.Found find(@RequestParam String q) {
        return lookUp.find(q);
    }

    @GetMapping("/labels")
    @Operation(summary = "The QR labels of some objects, or of a campaign by its name")
    Paged<LabelText> labels(
            @RequestParam(defaultValue = "") List<String> number,
            @RequestParam(defaultValue = "") String campaign,
            Paging paging) {
        return labels.of(number, campaign, StorePages.service(), paging)
                .map(label -> new LabelText(label.number(), label.title(), label.address(), label.svg()));
    }

    @GetMapping("/custody")
    @Operation(summary = "What is out of the store, longest out first")
    Paged<CheckOuts.Out> out(Paging paging) {
        return checkOuts.out(paging);
    }
}

package vantage.app.review.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.review.OutsideRecords;
import vantage.app.validation.CheckedFile;
import vantage.app.web.Allowed;
import vantage.app.web.Attachment;
import vantage.app.web.NotFoundException;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.ontology.edm.EdmMender.Gaps;

/** Checks and mends records that were made elsewhere. The page shows what this person last uploaded. */
@Controller
@Allowed(Role.REGISTRAR)
@Tag(name = "Reviews")
final class CheckRoutes {
    private static final String PAGE = "/publishing/check";
    private static final String LAST = OutsideRecords.class.getName();

    @GetMapping(PAGE)
    ModelAndView page(HttpSession session, Paging paging) {
        return session.getAttribute(LAST) instanceof OutsideRecords last
                ? new ModelAndView("review/check", Map.of("last", last, "files", paging.cut(last.files())))
                : new ModelAndView("review/check");
    }

    @PostMapping(PAGE)
    String checkOutsideRecords(
            Upload upload,
            @RequestParam(defaultValue = "false") boolean mend,
            @RequestParam @Nullable String language,
            @RequestParam @Nullable String rights,
            HttpSession session)
            throws IOException {
        Gaps gaps = gaps(language, rights);
        boolean mending = mend || !gaps.equals(Gaps.NONE);
        session.setAttribute(LAST, mending ? OutsideRecords.mended(upload, gaps) : OutsideRecords.checked(upload));
        return "redirect:" + PAGE;
    }

    @GetMapping(PAGE + "/mended")
    ResponseEntity<byte[]> mendedCopy(HttpSession session) {
        return download((OutsideRecords) session.getAttribute(LAST));
    }

    @ResponseBody
    @PostMapping("/api/publishing/check")
    @Operation(summary = "The faults and predicted tiers of an EDM record, or of each in a ZIP")
    List<CheckedFile> checkRecords(Upload upload) throws IOException {
        return OutsideRecords.checked(upload).files();
    }

    @ResponseBody
    @PostMapping("/api/publishing/mend")
    @Operation(summary = "A mended copy of an EDM record or a ZIP. A language or rights go only to records without any")
    ResponseEntity<byte[]> mendRecords(
            Upload upload, @RequestParam @Nullable String language, @RequestParam @Nullable String rights)
            throws IOException {
        return download(OutsideRecords.mended(upload, gaps(language, rights)));
    }

    private static Gaps gaps(@Nullable String language, @Nullable String rights) {
        return new Gaps(given(language), given(rights), null);
    }

    private static @Nullable String given(@Nullable String typed) {
        return typed == null || typed.isBlank() ? null : typed;
    }

    private static ResponseEntity<byte[]> download(@Nullable OutsideRecords records) {
        if (records == null || records.mendedCopy() == null) {
            throw new NotFoundException("There is no mended copy. Send an EDM record, or a ZIP of them.");
        }
        return new Attachment("mended-" + records.name())
                .of(MediaType.APPLICATION_OCTET_STREAM)
                .body(records.mendedCopy());
    }
}

package vantage.app.cli.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import vantage.app.BadInputException;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Folders;
import vantage.app.plan.Plan;
import vantage.app.plan.output.PlanPage;
import vantage.app.plan.output.PlanWorkbook;

/** A folder for a plan's page and workbook. One that somebody has edited is never replaced. */
public final class PlanFiles implements AutoCloseable {
    public static final String PAGE = "plan.html";
    public static final String WORKBOOK = "plan.xlsx";

    private final OutFolder folder;

    public PlanFiles(Path out) {
        if (Folders.nameOf(out).matches("(?i).*\\.(xlsx|html?)")) {
            throw new BadInputException("--out takes a folder, in which Vantage writes " + PAGE + " and " + WORKBOOK
                    + ". Name a folder, and not " + out + ".");
        }
        folder = OutFolder.open(out, List.of(PAGE, WORKBOOK));
    }

    public void write(Plan plan) throws IOException {
        folder.write(Map.of(PAGE, out -> PlanPage.write(plan, out), WORKBOOK, out -> PlanWorkbook.write(plan, out)));
    }

    @Override
    public void close() {
        folder.close();
    }
}

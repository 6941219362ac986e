package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import vantage.app.capture.web.Technician;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.docs.Page;
import vantage.app.sample.SmallScans;
import vantage.app.service.RunningService;
import vantage.app.web.Role;

/** Runs the command lines of the README and the guides in order, on small inputs. {@link DemoCommandTest} has the demo's. */
class GuidesTest {
    private static final String RIG = "The rig of the guides";

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyLineDoesItsWork() throws IOException {
        RunningService service = RunningService.shared();
        new Technician(service, "").addRig(RIG);
        Files.writeString(folder.resolve("token.txt"), service.token(Role.TECHNICIAN));
        writeInventory(folder.resolve("objects.xlsx"));
        SmallScans.folder(folder.resolve("scans/jug"), 20, 50);
        var newcomer =
                new Newcomer(folder, Map.of("--server", service.address(), "--name", RIG, "--rig", rigOfTwoViews()));

        List<String> lines = Page.all()
                .filter(page -> page.name().matches("README.md|docs/guide-.*"))
                .flatMap(page -> page.commands().stream())
                .filter(line -> !line.startsWith("demo"))
                .distinct()
                .toList();
        assertThat(lines).isNotEmpty();
        return lines.stream().map(line -> dynamicTest(line, () -> check(line, newcomer.types(line))));
    }

    /** Inputs this small leave a person something to look at, so status 3 is as good as 0. */
    private void check(String line, Run run) {
        String said = "vantage " + line + "\n" + run.out() + run.err();
        assertThat(run.status()).as(said).isIn(ExitStatus.DONE, ExitStatus.LOOK);
        for (String out : Page.found("--out (\\S+)", line)) {
            assertThat(folder.resolve(out)).as(said).isDirectoryContaining("glob:**.{html,zip}");
        }
    }

    private static void writeInventory(Path file) throws IOException {
        try (var workbook = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            Sheet sheet = workbook.createSheet();
            for (String line : List.of(
                    "Accession number,Title,Material,Dimensions",
                    "1887.12,Jug,Earthenware,H. 17 cm",
                    "1887.13,Beaker,Terracotta,H. 15 cm")) {
                Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                for (String cell : line.split(",")) {
                    row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
                }
            }
            workbook.write(out);
        }
    }

    /** The command of a program that speaks the rig protocol. */
    private String rigOfTwoViews() throws IOException {
        Path rig = Files.createDirectories(folder.resolve("rig"));
        var greeting = (ObjectNode) JsonMapper.shared().readTree(Technician.BY_HAND.spoken());
        JsonNode views = greeting.get("views");
        greeting.putArray("views").add(views.get(0)).add(views.get(1));
        Files.writeString(rig.resolve("greeting"), greeting + "\n");
        for (int view = 0; view < 2; view++) {
            Path scan = Files.write(rig.resolve(view + ".ply"), Technician.scanOf(view));
            ObjectNode reply = greeting.objectNode().put("scan", scan.toString());
            Files.writeString(
                    rig.resolve("reply" + view),
                    reply.set("pose", views.get(view).get("pose")) + "\n");
        }
        return "sh '" + Files.writeString(rig.resolve("rig.sh"), """
                cd "$(dirname "$0")"
                cat greeting
                while read -r order && view=$(echo "$order" | tr -dc 0-9) && [ -n "$view" ]; do cat "reply$view"; done
                """) + "'";
    }
}

package vantage.app.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jsoup.Jsoup;
import org.springframework.core.io.ClassPathResource;
import org.webjars.WebJarVersionLocator;

/** Draws each BPMN file into docs/images, with the viewer that the service uses. It needs Chromium on the PATH. */
final class Diagrams {
    private Diagrams() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path bench = Files.createTempDirectory("diagrams");
        try {
            for (Path process : processes()) {
                String drawn = draw(process, bench).replaceFirst("<svg ", stampOf(process) + "\n$0");
                System.out.println(Files.writeString(pictureOf(process), drawn + "\n"));
            }
        } finally {
            FileUtils.deleteQuietly(bench.toFile());
        }
    }

    static List<Path> processes() {
        return Page.filesIn("processes/src/main/resources/vantage/processes", ".bpmn", 1);
    }

    static Path pictureOf(Path process) {
        return Page.ROOT.resolve(
                "docs/images/" + process.getFileName().toString().replace(".bpmn", ".svg"));
    }

    /** By which a picture says what it was drawn from. */
    static String stampOf(Path process) {
        return "<!-- " + process.getFileName() + ", SHA-256 " + DigestUtils.sha256Hex(Page.read(process)) + " -->";
    }

    private static String draw(Path process, Path bench) throws IOException, InterruptedException {
        String viewer = new WebJarVersionLocator().fullPath("bpmn-js", "dist/bpmn-viewer.production.min.js");
        Files.write(bench.resolve("viewer.js"), new ClassPathResource(viewer).getContentAsByteArray());
        var easel = Jsoup.parse(new ClassPathResource("easel.html", Diagrams.class).getContentAsString(UTF_8));
        easel.expectFirst("#process").text(Page.read(process));
        Path page = Files.writeString(bench.resolve("easel.html"), easel.outerHtml());

        Process chromium = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox", // which root cannot have, and our own page does not need
                        "--disable-background-networking",
                        "--user-data-dir=" + bench.resolve("profile"),
                        "--virtual-time-budget=10000",
                        "--dump-dom",
                        page.toUri().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String shown = new String(chromium.getInputStream().readAllBytes(), UTF_8);
        String picture = Jsoup.parse(shown).select("#picture").val();
        if (chromium.waitFor() != 0 || !picture.endsWith("</svg>")) {
            throw new IOException("Chromium drew no picture of " + process + ". " + picture);
        }
        return picture;
    }
}

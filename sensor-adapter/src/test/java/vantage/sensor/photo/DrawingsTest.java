package vantage.sensor.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.retrieve.Silhouette;
import vantage.sensor.read.BadScanException;

class DrawingsTest {
    /** The half width of a vase at each 60 pixels from its rim down. Its axis is at x = 150, and its rim at y = 40. */
    private static final int[] RADII = {50, 25, 90, 70, 35};

    @TempDir
    private Path folder;

    static Stream<Arguments> drawings() {
        return Stream.of(
                drawn("a silhouette", "png", Color.WHITE, pen -> pen.fill(vase())),
                drawn("white on black", "tiff", Color.BLACK, pen -> {
                    pen.setColor(Color.WHITE);
                    pen.fill(vase());
                }),
                drawn("black on nothing", "png", new Color(0, true), pen -> pen.fill(vase())),
                drawn("an outline, with a frame and a scale bar", "jpg", Color.WHITE, pen -> {
                    pen.draw(vase());
                    pen.drawRect(8, 8, 284, 324);
                    pen.fillRect(20, 305, 120, 8);
                }),
                drawn("an outline in pencil that is open at the mouth", "png", new Color(0xF0E8D0), pen -> {
                    pen.setColor(new Color(0xA0A0A0));
                    pen.draw(wall(1));
                    pen.draw(wall(-1));
                }),
                drawn("a photograph", "jpg", Color.WHITE, pen -> {
                    pen.setPaint(new GradientPaint(0, 0, new Color(0xD8D8D8), 0, 340, new Color(0xB0B0B0)));
                    pen.fillRect(0, 0, 300, 340);
                    pen.setPaint(new GradientPaint(0, 100, new Color(0xD09060), 0, 200, Color.BLACK));
                    pen.fill(vase());
                }),
                drawn("a profile", "png", Color.WHITE, pen -> {
                    section(pen, -1);
                    pen.draw(wall(1));
                    pen.drawLine(150, 40, 200, 40);
                    pen.drawLine(150, 15, 150, 310);
                }),
                drawn("the left half of a profile", "png", Color.WHITE, pen -> {
                    section(pen, -1);
                    pen.drawLine(150, 40, 150, 280);
                }),
                drawn("the right half, with a dashed line", "png", Color.WHITE, pen -> {
                    section(pen, 1);
                    pen.setStroke(new BasicStroke(
                            2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {16, 7}, 0));
                    pen.drawLine(150, 20, 150, 300);
                }));
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void everyKindOfDrawingGivesTheSameVase(Consumer<Graphics2D> drawing, String format, Color ground)
            throws IOException {
        int[] widths = widths(read(drawing, format, ground));

        assertThat(widths.length).isCloseTo(240, within(8));
        for (int level = 0; level < 4; level++) {
            assertThat(widths[widths.length * (2 * level + 1) / 8])
                    .isCloseTo(RADII[level] + RADII[level + 1], within(10));
        }
    }

    @Test
    void theOutlineOfAMugIsNotTakenForAHalf() throws IOException {
        Consumer<Graphics2D> mug = pen -> {
            pen.drawRect(40, 60, 140, 200);
            pen.drawArc(120, 100, 120, 120, -90, 180);
        };

        assertThat(IntStream.of(widths(read(mug, "png", Color.WHITE))).max().orElseThrow())
                .isCloseTo(200, within(6));
    }

    @Test
    void aPictureWithoutAShapeIsRefusedByName() {
        var random = new SplittableRandom(1);
        List<Consumer<Graphics2D>> shapeless = List.of(
                pen -> {},
                pen -> pen.fillOval(100, 100, 6, 6),
                pen -> pen.drawLine(20, 20, 280, 300),
                pen -> IntStream.range(0, 900).forEach(k -> {
                    pen.setColor(new Color(random.nextInt()));
                    pen.fillRect(k % 30 * 10, k / 30 * 12, 10, 12);
                }));

        shapeless.forEach(drawing -> assertThatThrownBy(() -> read(drawing, "png", Color.WHITE))
                .isInstanceOf(BadScanException.class)
                .hasMessageStartingWith("vase 1.png: no shape was found"));
    }

    private static Arguments drawn(String name, String format, Color ground, Consumer<Graphics2D> drawing) {
        return Arguments.of(Named.of(name, drawing), format, ground);
    }

    private Silhouette read(Consumer<Graphics2D> drawing, String format, Color ground) throws IOException {
        var image = new BufferedImage(
                300, 340, ground.getAlpha() == 0 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(ground);
        pen.fillRect(0, 0, 300, 340);
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(2));
        drawing.accept(pen);
        Path file = folder.resolve("stored");
        assertThat(ImageIO.write(image, format, file.toFile())).isTrue();
        return Drawings.read(file, "vase 1." + format);
    }

    /** From the rim, down one side, to the axis. */
    private static Path2D wall(int side) {
        var wall = new Path2D.Double();
        wall.moveTo(150 + side * RADII[0], 40);
        IntStream.range(1, RADII.length).forEach(k -> wall.lineTo(150 + side * RADII[k], 40 + 60 * k));
        wall.lineTo(150, 280);
        return wall;
    }

    private static Path2D vase() {
        Path2D vase = wall(1);
        IntStream.of(4, 3, 2, 1, 0).forEach(k -> vase.lineTo(150 - RADII[k], 40 + 60 * k));
        vase.closePath();
        return vase;
    }

    /** The wall in black, and the line of the rim. */
    private static void section(Graphics2D pen, int side) {
        pen.setClip(vase());
        pen.fill(new BasicStroke(16, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND).createStrokedShape(wall(side)));
        pen.setClip(null);
        pen.drawLine(150, 40, 150 + side * RADII[0], 40);
    }

    private static int[] widths(Silhouette silhouette) {
        return IntStream.range(0, silhouette.height())
                .map(y -> silhouette
                        .inside()
                        .get(y * silhouette.width(), (y + 1) * silhouette.width())
                        .cardinality())
                .filter(width -> width > 0)
                .toArray();
    }
}

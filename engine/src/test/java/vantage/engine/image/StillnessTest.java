package vantage.engine.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.render.Diorama;
import vantage.engine.work.Workers;

class StillnessTest {
    private static final Diorama BOULDER = Diorama.boulder(1);

    @Test
    void blurAndDimmingLeaveAViewStillAndATurnOfTenDegreesDoesNot() {
        try (var workers = new Workers(1)) {
            List<Camera> ring = BOULDER.ring(Lens.pinhole(128, 128, 200), 36, 0.3);
            RgbImage first = BOULDER.picture(ring.get(0), workers);
            RgbImage turned = BOULDER.picture(ring.get(1), workers);

            assertThat(Stillness.of(2, (picture, side) -> picture == 0 ? first : smeared(first)))
                    .isGreaterThan(0.85);
            assertThat(Stillness.of(2, (picture, side) -> picture == 0 ? first : turned))
                    .isLessThan(0.5);
        }
    }

    @Test
    void tenPicturesAtMostAreFetchedAndNeverTwoAtOnce() {
        List<Thread> fetchers = new CopyOnWriteArrayList<>();

        Stillness.of(200, (picture, side) -> {
            fetchers.add(Thread.currentThread());
            return new RgbImage(1, 1, new int[1]);
        });

        assertThat(fetchers).hasSize(10).containsOnly(Thread.currentThread());
    }

    /** Half as bright, and each pixel mixed with the one before it. */
    private static RgbImage smeared(RgbImage image) {
        int[] pixels = new int[image.width() * image.height()];
        image.copyTo(pixels);
        int[] mixed = IntStream.range(0, pixels.length)
                .map(at -> ((pixels[at] >> 2) & 0x3F3F3F) + ((pixels[Math.max(0, at - 1)] >> 2) & 0x3F3F3F))
                .toArray();
        return new RgbImage(image.width(), image.height(), mixed);
    }
}

package vantage.app.pipeline.texture;

import java.util.List;
import vantage.app.BadInputException;
import vantage.app.intake.Marks;
import vantage.app.pipeline.acquire.Photographs;
import vantage.engine.image.RgbImage;
import vantage.engine.paint.ColourCard;
import vantage.engine.paint.Resection;
import vantage.engine.photo.Camera;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.photo.PhotoFile;

/** Tries what a person picked in one photograph. Each method throws a {@link BadInputException} that says why it fails. */
public final class PickedPoints {
    /** A card that fills a tenth of a picture this wide still has patches of 30 pixels. */
    private static final int CARD_PIXELS = 2048;

    /** A result that the rules have accepted. */
    public record Ruled<T>(T value, Ruling<Acceptance> ruling) {}

    private PickedPoints() {}

    /** The camera is in the frame of the pairs. */
    public static Ruled<Camera> place(PhotoFile file, List<Marks.Pair> pairs) {
        var found = Resection.place(
                file.width(),
                file.height(),
                file.focalPixels(),
                pairs.stream()
                        .map(pair -> new Resection.Pick(
                                pair.onModel(), pair.pixel().x(), pair.pixel().y()))
                        .toList());
        if (found instanceof Resection.Placed placed) {
            return ruled(
                    placed.camera(),
                    new Evidence.Picking(placed.errorPixels() / StrictMath.hypot(file.width(), file.height())));
        }
        throw new BadInputException(Photographs.sentence(((Resection.Doubtful) found).reason()));
    }

    /** Looks for the card if it has no corners. */
    public static Ruled<ColourCard.Read> readCard(PhotoFile file, Marks.Card card) {
        RgbImage image = file.read(CARD_PIXELS);
        double reduced = image.width() / (double) file.width();
        List<ColourCard.Corner> corners = card.corners().isEmpty()
                ? ColourCard.find(image)
                        .orElseThrow(() -> new BadInputException("No card was found. Give its corners."))
                : card.corners().stream()
                        .map(corner -> new ColourCard.Corner(reduced * corner.x(), reduced * corner.y()))
                        .toList();
        var found = ColourCard.read(image, corners);
        if (found instanceof ColourCard.Read read) {
            return ruled(read, new Evidence.Card(read.errorAfter()));
        }
        throw new BadInputException(Photographs.sentence(((ColourCard.Doubtful) found).reason()));
    }

    private static <T> Ruled<T> ruled(T value, Evidence evidence) {
        Ruling<Acceptance> ruling = PhotoRules.STANDARD.judge(evidence);
        if (ruling.value() == Acceptance.DOUBTFUL) {
            throw new BadInputException(ruling.reason());
        }
        return new Ruled<>(value, ruling);
    }
}

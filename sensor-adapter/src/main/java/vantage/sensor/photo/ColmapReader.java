package vantage.sensor.photo;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOBiConsumer;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.TiePoint;
import vantage.sensor.read.Fields;
import vantage.sensor.read.Input;
import vantage.sensor.read.Source;
import vantage.sensor.read.StoredPoses;

/** Reads a sparse model of COLMAP, as text or as binary. */
final class ColmapReader {
    /** Resizing rounds each side, and changes a picture's shape by no more than this many of its pixels. */
    private static final double ROUNDING_PIXELS = 1.5;

    private final Pairing pairing;
    private final Map<Long, Lens> lenses = new HashMap<>();
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, String> holders = new HashMap<>();
    private final List<TiePoint> tiePoints = new ArrayList<>();

    ColmapReader(List<PhotoFile> photographs) {
        pairing = new Pairing(photographs);
    }

    Solution read(Source cameras, Source images, Optional<Source> points) throws IOException {
        forEachRecord(cameras, this::readLens);
        forEachRecord(images, this::readImage);
        names.forEach((id, name) -> pairing.holder(name).ifPresent(holder -> holders.put(id, holder)));
        if (points.isPresent()) {
            forEachRecord(points.get(), this::readPoint);
        }
        return pairing.finish(tiePoints);
    }

    private static void forEachRecord(Source source, IOBiConsumer<Values, Input> read) throws IOException {
        try (var input = new Input(source)) {
            boolean binary = source.name().toLowerCase(Locale.ROOT).endsWith(".bin");
            Values values = binary ? new Values.Binary(input) : new Values.Text(input);
            while (values.nextRecord()) {
                read.accept(values, input);
            }
        }
    }

    private void readLens(Values values, Input input) throws IOException {
        long id = values.whole(Integer.BYTES);
        String model;
        if (values instanceof Values.Text text) {
            model = text.fields().next() ? text.fields().text().toUpperCase(Locale.ROOT) : "";
        } else {
            long number = values.whole(Integer.BYTES);
            model = number < ColmapLens.MODELS.size() ? ColmapLens.MODELS.get((int) number) : "number " + number;
        }
        lenses.put(id, ColmapLens.read(model, values, input));
        if (values instanceof Values.Text text && text.fields().hasNext()) {
            throw input.fault("the line has too many numbers for the lens model " + model, Values.EXPORT_AGAIN);
        }
    }

    private void readImage(Values values, Input input) throws IOException {
        if (values instanceof Values.Text text && listsFeatures(text.fields())) {
            return;
        }
        long id = values.whole(Integer.BYTES);
        double w = values.number();
        Vec3 xyz = values.vector();
        Vec3 shift = values.vector();
        long lensId = values.whole(Integer.BYTES);
        Lens lens = lenses.get(lensId);
        String name = values.name();
        if (lens == null) {
            throw input.fault(
                    "camera " + lensId + " is not in the file of cameras",
                    "Hand over the files of one model together.");
        }
        if (name.isEmpty() || (w == 0 && xyz.length() == 0)) {
            throw input.fault("the photograph lacks its name or its rotation", Values.EXPORT_AGAIN);
        }
        if (values instanceof Values.Binary binary) {
            for (long left = 3 * binary.count(); left > 0; left--) {
                binary.whole(Long.BYTES);
            }
        }
        names.put(id, name);
        Optional<PhotoFile> file = pairing.find(name);
        if (file.isEmpty()) {
            pairing.lack(name);
        } else if (pairing.claim(name, file.get())) {
            fit(new Camera(lens, StoredPoses.of(w, xyz, shift)), file.get());
        }
    }

    /** Each photograph has a second line, of numbers in threes. It is often empty, and then editors may drop it. */
    private static boolean listsFeatures(Fields fields) {
        int count = 0;
        boolean numbers = true;
        for (; numbers && fields.next(); count++) {
            numbers = fields.isNumber();
        }
        fields.rewind();
        return numbers && count % 3 == 0;
    }

    /** COLMAP solves the pixels as they are stored, whatever EXIF says. Programs that write its format may not. */
    private void fit(Camera solved, PhotoFile file) {
        Camera upright = solved.turned(file.exif().quarterTurns());
        if (hasShape(upright.lens(), file)) {
            pairing.give(file, upright.resized(file.width(), file.height()));
        } else if (file.liesOnItsSide() && hasShape(solved.lens(), file)) {
            pairing.give(file, solved.resized(file.width(), file.height()));
        } else {
            pairing.skip(
                    file,
                    "it has been cropped or turned since its camera was solved at "
                            + solved.lens().width() + " by " + solved.lens().height() + " pixels");
        }
    }

    private static boolean hasShape(Lens lens, PhotoFile file) {
        double misfit = Math.abs((double) lens.width() * file.height() - (double) lens.height() * file.width());
        return misfit <= ROUNDING_PIXELS * Math.max(lens.longestSide(), Math.max(file.width(), file.height()));
    }

    private void readPoint(Values values, Input input) throws IOException {
        values.whole(Long.BYTES);
        Vec3 position = values.vector();
        int colour = values.colour();
        double error = values.number();
        Set<String> seenIn = new LinkedHashSet<>();
        long left = values instanceof Values.Binary binary ? binary.count() : 0;
        while (values instanceof Values.Text text ? text.fields().hasNext() : left-- > 0) {
            Optional.ofNullable(holders.get(values.whole(Integer.BYTES))).ifPresent(seenIn::add);
            values.whole(Integer.BYTES);
        }
        tiePoints.add(new TiePoint(position, colour, Math.max(0, error), List.copyOf(seenIn)));
    }
}

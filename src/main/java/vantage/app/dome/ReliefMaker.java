package vantage.app.dome;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import vantage.app.BadInputException;
import vantage.engine.image.RgbImage;
import vantage.engine.relief.Background;
import vantage.engine.relief.Framing;
import vantage.engine.relief.HeightMap;
import vantage.engine.relief.PhotometricStereo;
import vantage.engine.relief.Shading;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.read.Source;

/** Photometric stereo, from files to a mesh. */
public final class ReliefMaker {
    private ReliefMaker() {}

    public static Relief make(LitPictures lit, Size size, Workers workers, Progress progress) {
        int count = lit.pictures().size();
        List<Source> files = new ArrayList<>(lit.pictures());
        if (lit.mask() != null) {
            files.add(lit.mask());
        }
        var series = new Series(files, PhotometricStereo.mostPixels(count));
        RgbImage mask = files.size() > count ? series.read(count, 0) : null;
        Shading shading =
                new PhotometricStereo(lit.lights(), lamp -> series.read(lamp, 0), mask).solve(workers, progress);
        if (!(shading instanceof Shading.Solved solved)) {
            throw new BadInputException("The pictures show no surface that is lit from three directions"
                    + (mask == null ? "" : " within the white of the mask") + ": "
                    + shading.used().size() + " of "
                    + count + " could be used. Check that they are neither black nor burnt out, and that the light"
                    + " file belongs to them.");
        }
        HeightMap relief = solved.relief();
        RgbImage albedo = solved.albedo();
        var inPixels = new Framing(series.reduction() * albedo.width(), series.reduction() * albedo.height(), 0);
        Framing framing = size.framing(relief, albedo, inPixels, 1);
        double cell = relief.cellPixels() * framing.width() / albedo.width();
        var evidence = new ReliefEvidence(
                solved.used().size(),
                leftOut(lit, solved.used()),
                relief.surface().share(),
                relief.measuredShare(),
                solved.residual(),
                solved.misfitDegrees(),
                relief.surface().pieceCount(),
                inWords(solved.background()));
        return new Relief(relief.mesh(albedo, framing, cell), framing, albedo, solved.normalMap(), evidence);
    }

    private static Map<String, String> leftOut(LitPictures lit, List<Integer> used) {
        Map<String, String> leftOut = new LinkedHashMap<>(lit.leftOut());
        IntStream.range(0, lit.pictures().size())
                .filter(lamp -> !used.contains(lamp))
                .forEach(lamp -> leftOut.put(
                        lit.pictures().get(lamp).name(),
                        "It is far darker than the others, or is not lit from where the light file says."));
        return leftOut;
    }

    private static String inWords(Background background) {
        return switch (background) {
            case DARK -> "The dark background was left out.";
            case PLAIN -> "The plain background, on which the object casts shadows, was left out.";
            case GIVEN -> "The background was left out by the mask that came with the pictures.";
            case NONE ->
                "No background was recognised, so the whole picture is taken for the object. To leave one out, add"
                        + " mask.png, with the object in white.";
        };
    }
}

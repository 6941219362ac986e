package vantage.sensor.photo;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.TiePoint;

/**
 * What a camera file says of the photographs that came with it. Each goes by its {@link PhotoFile#name}.
 *
 * @param cameras for the upright pictures at their present size, in the order of the photographs
 * @param skipped each other photograph, with the reason as a clause
 * @param missing the names in the camera file of solved photographs that did not come
 */
public record Solution(
        Map<String, Camera> cameras, Map<String, String> skipped, List<String> missing, List<TiePoint> tiePoints) {

    /** Those of the files that have a camera. */
    public List<Photograph> photographs(List<PhotoFile> files) {
        return files.stream()
                .flatMap(file -> Stream.ofNullable(cameras.get(file.name())).map(file::takenBy))
                .toList();
    }
}

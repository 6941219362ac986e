package vantage.app.pipeline.acquire;

import java.util.List;
import vantage.app.BadInputException;
import vantage.app.intake.Branch;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Work;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.sensor.photo.PhotoFile;

/** Step 2 for a light dome or a focus stack: stores the photographs, and any lights. */
public final class StorePhotographs implements Work {
    @Override
    public void run(Bench bench) {
        Photographs.keepCompanions(bench);
        List<PhotoFile> files = Photographs.keep(bench);
        if (bench.submission().branch() == Branch.FOCUS_STACK) {
            Ruling<Acceptance> viewpoint = Photographs.judgeViewpoint(files, bench);
            if (bench.notebook().decided(viewpoint) == Acceptance.DOUBTFUL) {
                throw new BadInputException(viewpoint.reason());
            }
        }
        Photographs.noteOrigin(files, null, bench);
    }
}

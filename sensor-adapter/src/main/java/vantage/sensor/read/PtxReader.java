package vantage.sensor.read;

import java.io.IOException;
import vantage.engine.math.Pose;

/** Reads Leica's PTX: for each scan a grid's size, a pose, and a line for each ray, in the scanner's own frame. */
final class PtxReader {
    /** The scanner's place and three axes, which the matrix below them repeats. */
    private static final int REPEATED_LINES = 4;

    private final Input input;
    private final Contents contents;
    private final Fields fields;

    private PtxReader(Input input, Contents contents) {
        this.input = input;
        this.contents = contents;
        fields = Fields.words(input, ' ');
    }

    static void read(Input input, Contents contents) throws IOException {
        var reader = new PtxReader(input, contents);
        for (boolean more = reader.fields.nextLine(); more; ) {
            long rays = reader.readGrid();
            Pose fileFromScanner = reader.readPose();
            input.checkHolds(rays, "0 0 0\n".length(), "points");
            reader.readRays(rays);
            more = reader.fields.nextLine();
            contents.endScan(fileFromScanner, more);
        }
    }

    private long readGrid() throws IOException {
        long columns = countAlone();
        nextHeaderLine();
        return (long) ((double) columns * countAlone());
    }

    private long countAlone() {
        long count = fields.nextCount();
        if (fields.hasNext()) {
            throw input.damaged("a scan's header should begin here, with its numbers of columns and of rows");
        }
        return count;
    }

    /** The matrix acts on row vectors, so each of its lines is a column of ours. */
    private Pose readPose() throws IOException {
        for (int line = 0; line < REPEATED_LINES; line++) {
            nextHeaderLine();
        }
        double[][] rows = new double[3][4];
        for (int column = 0; column < 4; column++) {
            nextHeaderLine();
            for (double[] row : rows) {
                row[column] = fields.nextNumber();
            }
        }
        Pose pose = Pose.ofRows(rows);
        if (!StoredPoses.isRigid(pose)) {
            throw input.damaged("the scan's matrix is not a turn and a shift");
        }
        return pose;
    }

    private void nextHeaderLine() throws IOException {
        if (!fields.nextLine()) {
            throw input.fault("the file ends within a scan's header", BadScanException.COPY_AGAIN);
        }
    }

    /** A ray that met nothing is written as a point at zero. */
    private void readRays(long count) throws IOException {
        var positions = new Triple();
        var colours = new Triple();
        for (long ray = 0; ray < count; ray++) {
            if (!fields.nextLine()) {
                throw input.endsAfter(ray, count, "points");
            }
            double x = fields.nextNumber();
            double y = fields.nextNumber();
            double z = fields.nextNumber();
            if (x != 0 || y != 0 || z != 0) {
                contents.room().reservePoints(1);
                positions.add(x, y, z);
                boolean coloured = fields.next() && fields.hasNext(); // past the intensity
                if (positions.size() > 1 ? colours.size() > 0 : coloured) {
                    colours.addFrom(fields);
                }
            }
        }
        contents.putPositions(positions);
        if (colours.size() > 0) {
            contents.putColours(colours);
        }
    }
}

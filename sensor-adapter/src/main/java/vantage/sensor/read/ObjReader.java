package vantage.sensor.read;

import java.io.IOException;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vantage.engine.texture.Appearance;

/**
 * Reads the points, colours, normals, faces, lines and materials of an OBJ file. The usual library, de.javagl:obj, does not serve for
 * scans: it parses coordinates as floats, which rounds georeferenced ones to half a metre, keeps only four numbers of
 * a vertex, which loses its colour, and names no line when it fails.
 */
final class ObjReader {
    /** A vertex has a position, then perhaps a weight, or a colour with or without opacity. */
    private static final int MOST_NUMBERS = 7;

    /** A v or an f that has run into its first number is no keyword: to skip it would renumber the points. */
    private static final Pattern KEYWORD = Pattern.compile("(?![vf]\\d)[a-z]\\w*");

    private final Input input;
    private final Contents contents;
    private final Fields fields;
    private final double[] numbers = new double[MOST_NUMBERS];
    private final Triple positions = new Triple();
    private final Triple colours = new Triple();
    private final Triple normals = new Triple();

    private final Column textureCoordinates = new Column();
    private final Polygon polygon;
    private final MtlReader materials;
    private int material = MtlReader.UNNAMED;

    /** The point and the normal of each corner that names both, in turn. */
    private final IntStream.Builder pairs = IntStream.builder();

    private final BitSet inFilledFaces = new BitSet();
    private final BitSet inOtherFaces = new BitSet();

    private boolean inFilledGroup;
    private boolean paired;
    private long highestPoint;
    private long lineOfHighestPoint;
    private String ownerOfHighestPoint = "";

    private ObjReader(Input input, Contents contents) {
        this.input = input;
        this.contents = contents;
        fields = Fields.words(input, ' ');
        polygon = new Polygon(input, contents);
        materials = new MtlReader(input, contents);
    }

    static void read(Input input, Contents contents) throws IOException {
        ObjReader reader = new ObjReader(input, contents);
        while (input.nextLine()) {
            reader.readLine();
        }
        reader.finish();
    }

    private void readLine() throws IOException {
        fields.rewind();
        if (!fields.next()) {
            if (positions.size() == 0) {
                contents.noteUnits(input.lineText());
            }
        } else if (fields.is("v")) {
            contents.room().reservePoints(1);
            int count = readNumbers(positions);
            if (count >= 6) {
                colours.add(numbers[3], numbers[4], numbers[5]);
            }
        } else if (fields.is("vn")) {
            contents.room().reservePoints(normals.size() < positions.size() ? 0 : 1);
            readNumbers(normals);
        } else if (fields.is("f")) {
            readFace();
        } else if (fields.is("l")) {
            readCurve();
        } else if (fields.is("vt")) {
            contents.room().reserveBytes(2L * Float.BYTES);
            textureCoordinates.add((float) (nextField() ? fields.number() : 0));
            textureCoordinates.add((float) (nextField() ? fields.number() : 0));
            skipStatement();
        } else if (fields.is("g")) {
            inFilledGroup = nextField() && fields.is("filled");
            skipStatement();
        } else if (fields.is("mtllib")) {
            materials.readLibraries(fields.rest());
        } else if (fields.is("usemtl")) {
            material = materials.numberOf(fields.rest());
        } else if (KEYWORD.matcher(fields.text()).matches()) {
            skipStatement();
        } else {
            throw input.damaged("no line of an OBJ file begins with " + fields.quoted());
        }
    }

    /** Adds the line's first three numbers to the columns, and says how many it has. */
    private int readNumbers(Triple columns) throws IOException {
        int count = 0;
        while (nextField()) {
            if (count == MOST_NUMBERS) {
                throw input.damaged("the line has more numbers than a point can have");
            }
            numbers[count++] = fields.number();
        }
        if (count < 3) {
            throw input.damaged("the line should have three numbers, but has " + count);
        }
        columns.add(numbers[0], numbers[1], numbers[2]);
        return count;
    }

    private void readFace() throws IOException {
        while (nextField()) {
            int point = readCorner("face");
            polygon.addCorner(point);
            if (point >= 0 && point < positions.size()) {
                (inFilledGroup ? inFilledFaces : inOtherFaces).set(point);
            }
            readTextureCoordinates();
        }
        if (polygon.corners() < 3 && input.isLineUnfinished()) {
            throw input.damaged("the last face has fewer than three corners");
        }
        polygon.end(materials.isInUse() ? MtlReader.variant(material, polygon.isMapped()) : Appearance.BARE);
    }

    private void readCurve() throws IOException {
        int last = -1;
        while (nextField()) {
            int point = readCorner("line");
            if (last >= 0) {
                contents.edges().add(last, point);
            }
            last = point;
        }
    }

    private void readTextureCoordinates() {
        int count = textureCoordinates.size() / 2;
        long number = fields.slashedPart(1);
        number += number < 0 ? count + 1 : 0;
        if (number >= 1 && number <= count) {
            polygon.addCoordinate(textureCoordinates.get(2 * (int) number - 2));
            polygon.addCoordinate(textureCoordinates.get(2 * (int) number - 1));
        }
    }

    /** Points and normals are counted from 1, or back from the latest when negative. */
    private int readCorner(String owner) {
        long point = fields.slashedPart(0);
        point += point < 0 ? positions.size() + 1 : 0;
        if (point < 1) {
            throw input.damaged("the corner " + fields.quoted() + " names no point of the file");
        }
        if (point > highestPoint) {
            highestPoint = point;
            ownerOfHighestPoint = owner;
            lineOfHighestPoint = input.line();
        }
        long normal = fields.slashedPart(2);
        normal += normal < 0 ? normals.size() + 1 : 0;
        if (normal >= 1 && normal <= normals.size()) {
            pairs.add((int) point - 1).add((int) normal - 1);
            paired = true;
        }
        return (int) point - 1;
    }

    /** Passes over what says nothing of the shape, such as smoothing. */
    private void skipStatement() throws IOException {
        boolean more = true;
        while (more) {
            more = nextField();
        }
    }

    /** A backslash carries a statement on to the next line. */
    private boolean nextField() throws IOException {
        boolean found = fields.next();
        while (found && fields.is("\\") && !fields.hasNext()) {
            found = fields.nextLine() && fields.next();
        }
        return found;
    }

    private void finish() {
        if (highestPoint > positions.size()) {
            throw input.faultAtLine(
                    lineOfHighestPoint,
                    "a " + ownerOfHighestPoint + " uses point " + highestPoint + ", but the file has "
                            + positions.size() + " points",
                    BadScanException.EXPORT_AGAIN);
        }
        contents.putPositions(positions);
        if (colours.size() == positions.size()) {
            contents.putColours(colours);
        }
        if (!inFilledFaces.isEmpty()) {
            contents.put(Channel.FILLED, filledMarks());
        }
        materials.describeAll(colours.size() == positions.size());
        if (paired) {
            contents.putNormals(normalsSummedAtPoints());
        } else if (normals.size() == positions.size()) {
            contents.putNormals(normals);
        }
    }

    /** One marked corner makes a triangle filled, so a point that a measured face shares is not marked. */
    private Column filledMarks() {
        var marks = new Column();
        for (int point = 0; point < positions.size(); point++) {
            marks.add(inFilledFaces.get(point) && !inOtherFaces.get(point) ? 1 : 0);
        }
        return marks;
    }

    private Triple normalsSummedAtPoints() {
        float[] sums = new float[3 * positions.size()];
        for (var pair = pairs.build().iterator(); pair.hasNext(); ) {
            int at = 3 * pair.nextInt();
            int normal = pair.nextInt();
            sums[at] += (float) normals.x().get(normal);
            sums[at + 1] += (float) normals.y().get(normal);
            sums[at + 2] += (float) normals.z().get(normal);
        }
        Triple summed = new Triple();
        for (int at = 0; at < sums.length; at += 3) {
            summed.add(sums[at], sums[at + 1], sums[at + 2]);
        }
        return summed;
    }
}

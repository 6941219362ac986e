package vantage.sensor.read;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.texture.Appearance;
import vantage.sensor.read.PlyHeader.Element;
import vantage.sensor.read.PlyHeader.Property;

/** Reads PLY. Elements and properties come in any order; those with no use here, range grids too, are passed over. */
final class PlyReader {
    private static final String SPLAT_COLOUR = "f_dc_0";

    private final Input input;
    private final Contents contents;
    private final PlyValues values;
    private final Polygon polygon;
    private final long pointCount;
    private int texture;

    /** The point that the edge being read has reached, or -1. */
    private int edgeEnd;

    /** Reads one property of one entry. */
    @FunctionalInterface
    private interface Step {
        void read() throws IOException;
    }

    private PlyReader(Input input, Contents contents, PlyHeader header, long pointCount) {
        this.input = input;
        this.contents = contents;
        this.pointCount = pointCount;
        values = new PlyValues(input, header);
        polygon = new Polygon(input, contents);
    }

    static void read(Input input, Contents contents) throws IOException {
        PlyHeader header = PlyHeader.read(input, contents);
        List<Element> vertices = header.elements().stream()
                .filter(element -> element.name().equals("vertex"))
                .toList();
        if (vertices.size() != 1) {
            throw input.damaged("the header should list one set of points, but lists " + vertices.size());
        }
        if (vertices.get(0).properties().stream()
                .anyMatch(property -> property.name().equals(SPLAT_COLOUR))) {
            contents.doubt(input.source().name() + " holds Gaussian splats, whose centres do not lie on the surface."
                    + " Export a mesh or a point cloud instead.");
        }
        contents.room().reservePoints(vertices.get(0).count());
        new PlyReader(input, contents, header, vertices.get(0).count()).readAll(header.elements());
    }

    private void readAll(List<Element> elements) throws IOException {
        Step[][] steps = elements.stream().map(this::stepsFor).toArray(Step[][]::new);
        if (contents.positions() == null) {
            throw input.faultOfFile("the header gives the points no x, y and z", BadScanException.EXPORT_AGAIN);
        }
        for (int k = 0; k < steps.length; k++) {
            for (long entry = 0; steps[k].length > 0 && entry < elements.get(k).count(); entry++) {
                readEntry(elements.get(k), entry, steps[k]);
            }
        }
        values.endFile();
    }

    private void readEntry(Element element, long entry, Step[] steps) throws IOException {
        values.startEntry(element, entry);
        edgeEnd = -1;
        for (Step step : steps) {
            step.read();
        }
        values.endEntry();
        polygon.end(polygon.isMapped() ? texture : Appearance.BARE);
    }

    private Step[] stepsFor(Element element) {
        boolean faces = element.name().equals("face") && element.count() > 0;
        if (faces && element.properties().stream().noneMatch(Property::listsCorners)) {
            throw input.faultOfFile("the header gives the faces no corners", BadScanException.EXPORT_AGAIN);
        }
        return element.properties().stream()
                .map(property -> stepFor(element.name(), property))
                .toArray(Step[]::new);
    }

    private Step stepFor(String element, Property property) {
        NumberType type = property.type();
        NumberType lengthType = property.lengthType();
        if (lengthType == null && element.equals("face") && property.name().equals("texnumber")) {
            return () -> texture = (int) values.next(type);
        }
        if (element.equals("edge") && property.name().matches("vertex_?[12]|vertex_ind.*")) {
            return () -> readEdge(lengthType == null ? 1 : values.nextLength(lengthType), type);
        }
        if (lengthType == null) {
            return scalarStep(element.equals("vertex") ? Channel.named(property.name()) : null, type);
        }
        if (property.listsCorners() && element.equals("face")) {
            return () -> readPolygon(values.nextLength(lengthType), type);
        }
        if (property.name().equals("texcoord") && element.equals("face")) {
            return () -> readCoordinates(values.nextLength(lengthType), type);
        }
        if (property.listsCorners() && element.equals("tristrips")) {
            return () -> readStrips(values.nextLength(lengthType), type);
        }
        return () -> skip(values.nextLength(lengthType), type);
    }

    private Step scalarStep(@Nullable Channel channel, NumberType type) {
        if (channel == null) {
            return () -> skip(1, type);
        }
        Column column = new Column();
        contents.put(channel, column);
        boolean colour = channel.isColour();
        if (colour && type.isWhole()) {
            contents.coloursAreWhole();
        }
        // No colour is negative: programs that declare one as "char" store 0 to 255 in it.
        NumberType stored = colour && type == NumberType.INT8 ? NumberType.UINT8 : type;
        return () -> column.add(values.next(stored));
    }

    private void skip(int count, NumberType type) throws IOException {
        for (int k = 0; k < count; k++) {
            values.next(type);
        }
    }

    private void readPolygon(int length, NumberType type) throws IOException {
        for (int k = 0; k < length; k++) {
            polygon.addCorner(point(values.next(type), "a face"));
        }
    }

    private void readEdge(int length, NumberType type) throws IOException {
        for (int k = 0; k < length; k++) {
            int point = point(values.next(type), "an edge");
            if (edgeEnd >= 0) {
                contents.edges().add(edgeEnd, point);
            }
            edgeEnd = point;
        }
    }

    private void readCoordinates(int length, NumberType type) throws IOException {
        for (int k = 0; k < length; k++) {
            polygon.addCoordinate(values.next(type));
        }
    }

    /** In a strip every other triangle is wound backwards, a repeated point only turns it, and -1 starts another. */
    private void readStrips(int length, NumberType type) throws IOException {
        int a = 0;
        int b = 0;
        int inStrip = 0;
        for (int k = 0; k < length; k++) {
            double value = values.next(type);
            if (value == -1) {
                inStrip = 0;
                continue;
            }
            int c = point(value, "a face");
            if (inStrip >= 2 && a != b && b != c && a != c) {
                boolean even = inStrip % 2 == 0;
                contents.addTriangle(even ? a : b, even ? b : a, c);
            }
            a = b;
            b = c;
            inStrip++;
        }
    }

    private int point(double number, String owner) {
        if (number < 0 || number >= pointCount || number != (int) number) {
            String shown = number == (int) number ? Integer.toString((int) number) : Double.toString(number);
            throw input.damaged(owner + " uses point " + shown + ", but the points run from 0 to " + (pointCount - 1));
        }
        return (int) number;
    }
}

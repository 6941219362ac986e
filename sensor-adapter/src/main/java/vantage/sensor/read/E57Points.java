package vantage.sensor.read;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the packets of one E57 scan, each of which holds a little more of every field. */
final class E57Points {
    private static final int SECTION_HEADER = 32;
    private static final int PACKET_HEADER = 4;
    private static final int DATA_PACKET = 1;

    private final E57Pages pages;
    private final List<String> names;
    private final Map<String, E57Field> wanted = new HashMap<>();
    private final long count;

    private E57Points(E57Pages pages, Xml points, String wantedNames) {
        this.pages = pages;
        count = points.whole(points.attribute("recordCount", ""));
        List<Xml> fields = leavesOf(points.required("prototype")).toList();
        names = fields.stream().map(Xml::name).toList();
        for (Xml field : fields) {
            if (field.name().matches(wantedNames) && wanted.put(field.name(), new E57Field(field, count)) != null) {
                throw field.damaged("the points have two fields called " + field.name());
            }
        }
    }

    /** The values of the fields whose names match. */
    static Map<String, Column> read(E57Pages pages, Xml points, String wantedNames, Room room) throws IOException {
        var reading = new E57Points(pages, points, wantedNames);
        Map<String, Column> columns = new HashMap<>();
        if (reading.count > 0) {
            reading.readSection(points.whole(points.attribute("fileOffset", "")), room);
            reading.wanted.forEach((name, field) -> columns.put(name, field.values()));
        }
        return columns;
    }

    private static Stream<Xml> leavesOf(Xml node) {
        return node.attribute("type", "").matches("Structure|Vector")
                ? node.children().stream().flatMap(E57Points::leavesOf)
                : Stream.of(node);
    }

    private void readSection(long offset, Room room) throws IOException {
        pages.seek(offset);
        ByteBuffer header = pages.next(SECTION_HEADER);
        long left = Math.min(header.getLong(8), pages.size() - offset) - SECTION_HEADER;
        int bitsAPoint = wanted.values().stream().mapToInt(E57Field::bits).sum();
        if ((double) count * Math.max(1, bitsAPoint) > (double) Byte.SIZE * left) {
            throw pages.cut("the scan promises " + count + " points, but its " + left + " bytes cannot hold them");
        }
        room.reservePoints(count);
        pages.seek(header.getLong(16));
        while (missing() > 0) {
            if (left <= 0) {
                throw pages.damaged("the scan ends after " + (count - missing()) + " of its " + count + " points");
            }
            left -= readPacket();
        }
    }

    private long missing() {
        return wanted.values().stream().mapToLong(E57Field::missing).max().orElse(0);
    }

    /** Gives its length. Packets that only index the others, or fill a gap, are passed over. */
    private int readPacket() throws IOException {
        ByteBuffer header = pages.next(PACKET_HEADER);
        int length = header.getChar(2) + 1;
        ByteBuffer body = pages.next(Math.max(0, length - PACKET_HEADER));
        if (header.get(0) == DATA_PACKET) {
            int at = Character.BYTES * (1 + names.size());
            if (at > body.limit() || body.getChar(0) != names.size()) {
                throw pages.damaged("a packet does not have the fields that the points should");
            }
            for (int place = 0; place < names.size(); place++) {
                int bytes = body.getChar(Character.BYTES * (1 + place));
                if (at + bytes > body.limit()) {
                    throw pages.damaged("a packet claims more than it holds");
                }
                E57Field field = wanted.get(names.get(place));
                if (field != null) {
                    field.unpack(body.slice(at, bytes));
                }
                at += bytes;
            }
        }
        return length;
    }
}

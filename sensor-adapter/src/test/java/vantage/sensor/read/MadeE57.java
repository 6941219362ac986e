package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;

/** Lays out an E57 file. Each field is cut in two at an odd byte, so that a value straddles the packets. */
final class MadeE57 {
    private final ByteBuffer content = Made.buffer(20 * 1020).position(48);
    private final StringBuilder scans = new StringBuilder();

    /** Two scans with poses, of which the second is spherical, has 11-bit ranges and a point that is not valid. */
    static MadeE57 twoPosedScans() {
        String quarterTurn = "<rotation><w>0.7071067811865476</w><x/><y/><z>0.7071067811865476</z></rotation>";
        long ranges = 200 | 300L << 11 | 2047L << 22;
        return new MadeE57()
                .scan(
                        "<pose>" + quarterTurn + "<translation><x>500000</x><y>4500000</y><z/></translation></pose>",
                        floats("cartesianX", "cartesianY", "cartesianZ"),
                        2,
                        doubles(1, 2),
                        doubles(0, 0),
                        doubles(0, 3))
                .scan(
                        "<pose><rotation><w>1</w></rotation><translation><z>10</z></translation></pose>",
                        "<sphericalRange type='ScaledInteger' minimum='0' maximum='2047' scale='0.01'/>"
                                + floats("sphericalAzimuth", "sphericalElevation")
                                + "<sphericalInvalidState type='Integer' minimum='0' maximum='2'/>",
                        3,
                        Made.buffer(8).putLong(ranges).array(),
                        doubles(Math.PI / 2, 0, 0),
                        doubles(0, Math.PI / 2, 0),
                        new byte[] {2 << 4});
    }

    private static String floats(String... names) {
        return String.join(
                "", Arrays.stream(names).map("<%s type='Float'/>"::formatted).toList());
    }

    private static byte[] doubles(double... values) {
        ByteBuffer bytes = Made.buffer(8 * values.length);
        Arrays.stream(values).forEach(bytes::putDouble);
        return bytes.array();
    }

    private MadeE57 scan(String pose, String prototype, int points, byte[]... fields) {
        int section = content.position();
        content.putLong(1).putLong(0).putLong(physical(section + 32)).putLong(0);
        packet(fields, field -> Arrays.copyOf(field, Math.min(3, field.length)));
        packet(fields, field -> Arrays.copyOfRange(field, Math.min(3, field.length), field.length));
        content.putLong(section + 8, content.position() - section);
        scans.append("<vectorChild>" + pose + "<points fileOffset='" + physical(section) + "' recordCount='" + points
                + "'><prototype type='Structure'>" + prototype + "</prototype></points></vectorChild>\n");
        return this;
    }

    private void packet(byte[][] fields, UnaryOperator<byte[]> part) {
        int start = content.position();
        content.putInt(1).putChar((char) fields.length);
        Arrays.stream(fields).forEach(field -> content.putChar((char) part.apply(field).length));
        Arrays.stream(fields).forEach(field -> content.put(part.apply(field)));
        content.position((content.position() + 3) & ~3).putChar(start + 2, (char) (content.position() - start - 1));
    }

    /** All but the checksums, with its XML changed as asked. */
    byte[] content(UnaryOperator<String> change) {
        byte[] xml = change.apply("<e57Root><data3D>\n" + scans + "</data3D></e57Root>")
                .getBytes(UTF_8);
        int start = content.position();
        int pages = (start + xml.length) / 1020 + 1;
        ByteBuffer whole = Made.buffer(1020 * pages)
                .put(content.array(), 0, start)
                .put(xml)
                .position(0);
        whole.put("ASTM-E57".getBytes(UTF_8)).putLong(1).putLong(1024L * pages);
        return whole.putLong(physical(start)).putLong(xml.length).putLong(1024).array();
    }

    static byte[] paged(byte[] content) {
        ByteBuffer file = ByteBuffer.allocate((content.length + 1019) / 1020 * 1024);
        for (int at = 0; at < content.length; at += 1020) {
            byte[] page = Arrays.copyOfRange(content, at, at + 1020);
            var checksum = new CRC32C();
            checksum.update(page);
            file.put(page).putInt((int) checksum.getValue());
        }
        return file.array();
    }

    private static long physical(int logical) {
        return logical / 1020 * 1024L + logical % 1020;
    }
}

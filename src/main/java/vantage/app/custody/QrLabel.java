package vantage.app.custody;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.app.BadInputException;
import vantage.app.production.Entry;

/**
 * The label that travels with an object.
 *
 * @param address what its code holds: the look-up page, with the object's number
 * @param side of the code in modules, its quiet zone included
 * @param outline an SVG path whose strokes, one unit wide, are the dark modules
 */
public record QrLabel(String number, String title, String address, int side, String outline) {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)https?://\\S+/find\\?label=((?:[\\w.*+-]|%\\p{XDigit}{2})++)");

    /** ISO/IEC 18004 asks for this many light modules all round. */
    private static final int QUIET_ZONE = 4;

    /** {@code service} is the address at which people reach the service, without a final slash. */
    public static QrLabel of(Entry object, String service) {
        String address = service + "/find?label=" + URLEncoder.encode(object.number(), StandardCharsets.UTF_8);
        try {
            ByteMatrix code = Encoder.encode(address, ErrorCorrectionLevel.M).getMatrix();
            return new QrLabel(
                    object.number(), object.title(), address, code.getWidth() + 2 * QUIET_ZONE, outlineOf(code));
        } catch (WriterException tooLong) {
            throw new BadInputException("The number " + object.number() + " is too long for a QR code.", tooLong);
        }
    }

    /** The number in a label's address. Any host will do, so that labels outlast a move of the service. */
    static Optional<String> numberIn(String scanned) {
        Matcher address = ADDRESS.matcher(scanned.strip());
        return address.matches()
                ? Optional.of(URLDecoder.decode(address.group(1), StandardCharsets.UTF_8))
                : Optional.empty();
    }

    /** The whole code, as a file for a label printer's own software. */
    public String svg() {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + side + " " + side
                + "\" shape-rendering=\"crispEdges\"><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
                + "<path stroke=\"#000\" d=\"" + outline + "\"/></svg>";
    }

    private static String outlineOf(ByteMatrix code) {
        var path = new StringBuilder();
        for (int y = 0; y < code.getHeight(); y++) {
            int run = 0;
            for (int x = 0; x <= code.getWidth(); x++) {
                if (x < code.getWidth() && code.get(x, y) == 1) {
                    run++;
                } else if (run > 0) {
                    path.append('M')
                            .append(QUIET_ZONE + x - run)
                            .append(' ')
                            .append(QUIET_ZONE + y)
                            .append(".5h")
                            .append(run);
                    run = 0;
                }
            }
        }
        return path.toString();
    }
}

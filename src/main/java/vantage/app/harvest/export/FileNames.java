package vantage.app.harvest.export;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Names for the files of one folder that stay legal and apart wherever a package is unpacked, also where case is ignored. */
final class FileNames {
    private static final int LONGEST_STEM = 80;

    /** A percent sign is legal, but programs that read bags disagree about it. */
    private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cc}<>:\"/\\\\|?*%]|^[. ]|[. ]$");

    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private final Set<String> taken = new HashSet<>();

    /** The name itself wherever that is possible. */
    String next(String wanted) {
        String legal = (DEVICE.matcher(wanted).matches() ? "_" : "")
                + ILLEGAL.matcher(wanted).replaceAll("_");
        int dot = FilenameUtils.indexOfExtension(legal);
        String ending = dot < 0 || legal.length() - dot > LONGEST_STEM ? "" : legal.substring(dot);
        String whole = legal.substring(0, legal.length() - ending.length());
        String stem = whole.substring(
                0, whole.offsetByCodePoints(0, Math.min(whole.codePointCount(0, whole.length()), LONGEST_STEM)));
        String name = stem + ending;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + " (" + copy + ")" + ending;
        }
        return name;
    }
}

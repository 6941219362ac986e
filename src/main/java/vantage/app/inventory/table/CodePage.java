package vantage.app.inventory.table;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;

/** An encoding in which Windows saves text that is not Unicode. They differ only in the letters beyond ASCII. */
public enum CodePage {
    WESTERN(1252),
    CENTRAL(1250),
    BALTIC(1257),
    CYRILLIC(1251),
    GREEK(1253),
    TURKISH(1254);

    private static final List<CodePage> LATIN = List.of(WESTERN, CENTRAL, BALTIC, TURKISH);

    private final int number;

    CodePage(int number) {
        this.number = number;
    }

    /** As it is typed after {@code --letters}. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Those of the Latin alphabet agree on dashes, quotation marks and a few letters, such as é and ü. */
    static boolean differOn(int unsignedByte) {
        byte[] alone = {(byte) unsignedByte};
        return unsignedByte > Byte.MAX_VALUE
                && LATIN.stream()
                                .map(page -> new String(alone, page.charset()))
                                .distinct()
                                .count()
                        > 1;
    }

    Charset charset() {
        return Charset.forName("windows-" + number);
    }
}

package vantage.app.inventory.table;

import java.nio.charset.Charset;
import java.util.Locale;

/** An encoding in which Windows saves text that is not Unicode. They differ only in the letters beyond ASCII. */
public enum CodePage {
    WESTERN(1252),
    CENTRAL(1250),
    BALTIC(1257),
    CYRILLIC(1251),
    GREEK(1253),
    TURKISH(1254);

    private final int number;

    CodePage(int number) {
        this.number = number;
    }

    /** As it is typed after {@code --letters}. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    Charset charset() {
        return Charset.forName("windows-" + number);
    }
}

package vantage.app.library;

import java.text.Normalizer;

/**
 * A model in the library.
 *
 * @param type empty if it is not known
 * @param sha256 of the library's copy of its measured surface
 */
public record LibraryModel(String name, String type, String sha256) {
    /** A name or a type is the same whether its accents were typed or came from a Mac's file names. */
    public static String tidy(String text) {
        return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
    }
}

package vantage.app.inventory.table;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.CodingErrorAction.REPORT;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Text as spreadsheets write it: in the encoding that a byte-order mark names, in UTF-8, or else in one of Windows' code
 * pages. No file says which of those, and statistical detectors are no use on a single Ø among ASCII, so a person does.
 */
record TextFile(Path path, Charset charset, boolean isUnicode, CodingErrorAction onStrayByte) {
    static TextFile of(Path path, @Nullable CodePage otherwise) throws IOException {
        try (BOMInputStream in = bytesOf(path)) {
            if (in.hasBOM()) {
                return new TextFile(path, Charset.forName(in.getBOMCharsetName()), true, REPORT);
            }
        }
        try (Reader text = Files.newBufferedReader(path)) {
            text.transferTo(Writer.nullWriter());
            return new TextFile(path, StandardCharsets.UTF_8, true, REPORT);
        } catch (CharacterCodingException notUtf8) {
            return otherwise == null
                    ? new TextFile(path, CodePage.WESTERN.charset(), false, REPLACE)
                    : new TextFile(path, otherwise.charset(), false, REPORT);
        }
    }

    /** The reader throws on bytes that the encoding does not have, unless nobody has chosen it yet. */
    BufferedReader open() throws IOException {
        return new BufferedReader(
                new InputStreamReader(bytesOf(path), charset.newDecoder().onUnmappableCharacter(onStrayByte)));
    }

    private static BOMInputStream bytesOf(Path path) throws IOException {
        return BOMInputStream.builder()
                .setPath(path)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }
}

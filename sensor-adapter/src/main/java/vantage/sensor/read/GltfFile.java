package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The document and the buffers of a glTF or GLB file. JglTF opens the container, but its model does not serve for
 * files from strangers: it fetches any URL that they name, and keeps the places of nodes as floats.
 */
final class GltfFile {
    /** The file is held as it was read, as the library copies it, and as parsed. */
    private static final int COPIES = 4;

    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxTokenCount(2_000_000)
                    .build())
            .build());

    private final Source source;
    private final Room room;
    private final JsonNode document;
    private final @Nullable ByteBuffer embedded;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();

    /** An entry in one of the document's lists, and its place for a message. */
    record Entry(JsonNode json, int number, String where) {
        JsonNode get(String name) {
            return json.path(name);
        }

        BadScanException damaged(String cause) {
            return new BadScanException(where, cause, BadScanException.EXPORT_AGAIN);
        }

        /** A size or an offset, which is 0 if it is left out. */
        int size(String name) {
            JsonNode value = get(name);
            if (!value.isMissingNode() && !(value.canConvertToInt() && value.asInt() >= 0)) {
                throw damaged("its " + name + " is " + Fields.quoted(value.toString()));
            }
            return value.asInt(0);
        }
    }

    GltfFile(Input input, Room room) throws IOException {
        this.room = room;
        source = input.source();
        room.reserveBytes(COPIES * input.bytesLeft());
        try (InputStream bytes = Files.newInputStream(source.file())) {
            RawGltfData raw = container(bytes, input);
            document = JSON.readTree(Buffers.createByteBufferInputStream(raw.getJsonData()));
            embedded = raw.getBinaryData();
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new BadScanException(source.name() + line, "the JSON is damaged", BadScanException.EXPORT_AGAIN);
        }
    }

    private static RawGltfData container(InputStream bytes, Input input) {
        try {
            return RawGltfDataReader.read(bytes);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadScanException(
                    input.source().name() + ", its header",
                    "the file does not hold what it promises",
                    BadScanException.COPY_AGAIN);
        }
    }

    /** A file's name as a URI gives it. A bare % is left alone, since not all writers escape names. */
    static String unescaped(String uri) {
        return URLDecoder.decode(uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    Source source() {
        return source;
    }

    Entry root() {
        return new Entry(document, 0, source.name());
    }

    /** The entry of a list, such as {@code nodes}, that a number elsewhere in the document refers to. */
    Entry entry(String list, JsonNode number) {
        JsonNode found = document.path(list).path(number.asInt(-1));
        if (!found.isObject()) {
            throw root().damaged("it refers to number " + Fields.quoted(number.toString()) + " of its " + list
                    + ", which it does not have");
        }
        return new Entry(found, number.asInt(), source.name() + ", " + list + "[" + number.asInt() + "]");
    }

    ByteBuffer bytesOf(Entry view) throws IOException {
        Entry buffer = entry("buffers", view.get("buffer"));
        ByteBuffer bytes = buffers.get(buffer.number());
        if (bytes == null) {
            bytes = load(buffer);
            buffers.put(buffer.number(), bytes);
        }
        if ((long) view.size("byteOffset") + view.size("byteLength") > bytes.capacity()) {
            throw view.damaged("it reaches past the " + bytes.capacity() + " bytes of its buffer");
        }
        return bytes.slice(view.size("byteOffset"), view.size("byteLength")).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The bytes that an entry holds in its own URI, if it does. */
    static @Nullable ByteBuffer inline(Entry entry) {
        String uri = entry.get("uri").asString("");
        try {
            return uri.startsWith("data:") ? ByteBuffer.wrap(IO.readDataUri(uri)) : null;
        } catch (IllegalArgumentException e) {
            throw entry.damaged("its data is not in Base64");
        }
    }

    private ByteBuffer load(Entry buffer) throws IOException {
        String uri = buffer.get("uri").asString("");
        ByteBuffer held = uri.isEmpty() ? embedded : inline(buffer);
        if (held != null) {
            return held;
        }
        Source file = source.companion(unescaped(uri), buffer.where())
                .orElseThrow(() -> new BadScanException(
                        buffer.where(), "the file " + Fields.quoted(uri) + " is missing", "Put it beside the model."));
        long size = Files.size(file.file());
        if (size >= Integer.MAX_VALUE) {
            throw buffer.damaged("its file is larger than 2 GB");
        }
        room.reserveBytes(size);
        return ByteBuffer.wrap(Files.readAllBytes(file.file()));
    }
}

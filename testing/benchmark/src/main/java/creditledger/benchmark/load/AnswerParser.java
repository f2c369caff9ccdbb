package creditledger.benchmark.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads HTTP/1.1 responses. An HTTP client library would take several times the CPU from the server under test. */
final class AnswerParser {
    private static final byte[] LINE_END = {'\r', '\n'};
    private static final byte[] HEAD_END = {'\r', '\n', '\r', '\n'};
    private static final String CONTENT_LENGTH = "\r\ncontent-length:";
    private static final int STATUS_AT = "HTTP/1.1 ".length();

    private AnswerParser() {}

    /** The response in the first {@code length} bytes, or null while part of it is missing. */
    static @Nullable Answer parse(byte[] bytes, int length) {
        int headEnd = find(bytes, 0, length, HEAD_END);
        if (headEnd < 0) {
            return null;
        }
        int bodyStart = headEnd + HEAD_END.length;
        String head = text(bytes, 0, bodyStart).toLowerCase(Locale.ROOT);
        String body = head.contains("\r\ntransfer-encoding: chunked")
                ? chunkedBody(bytes, bodyStart, length)
                : sizedBody(bytes, bodyStart, bodyStart + contentLength(head), length);
        return body == null
                ? null
                : new Answer(
                        Integer.parseInt(head, STATUS_AT, STATUS_AT + 3, 10),
                        body,
                        head.contains("\r\nconnection: close"));
    }

    private static int contentLength(String head) {
        int header = head.indexOf(CONTENT_LENGTH);
        int value = header + CONTENT_LENGTH.length();
        return header < 0
                ? 0
                : Integer.parseInt(
                        head.substring(value, head.indexOf('\r', value)).strip());
    }

    private static @Nullable String sizedBody(byte[] bytes, int start, int end, int length) {
        return end > length ? null : text(bytes, start, end);
    }

    private static @Nullable String chunkedBody(byte[] bytes, int start, int length) {
        if (find(bytes, length - HEAD_END.length, length, HEAD_END) < 0) {
            return null; // Spares copying a long body again for every piece that arrives.
        }
        StringJoiner body = new StringJoiner("");
        for (int at = start, sizeEnd; (sizeEnd = find(bytes, at, length, LINE_END)) >= 0; ) {
            int size = Integer.parseInt(text(bytes, at, sizeEnd), 16);
            int data = sizeEnd + LINE_END.length;
            at = data + size + LINE_END.length;
            if (at > length) {
                break;
            }
            if (size == 0) {
                return body.toString();
            }
            body.add(text(bytes, data, data + size));
        }
        return null;
    }

    private static int find(byte[] bytes, int from, int to, byte[] wanted) {
        for (int at = from; at + wanted.length <= to; at++) {
            if (bytes[at] == wanted[0] && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length)) {
                return at;
            }
        }
        return -1;
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, ISO_8859_1);
    }
}

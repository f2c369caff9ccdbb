package creditledger.query.export;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** Sends a file so that a part of it can never pass for the whole. */
public record Download(String fileName, String mediaType, Body body) {
    /** Writes the file. It may flush, and must not close. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Download.class);

    /** Sends it as it is written. A failure cuts the connection before the last chunk, which every client reports. */
    public void stream(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getProtocol().equals("HTTP/1.0")) {
            // It has no chunks, and is what some proxies speak by default.
            spool(response);
            return;
        }
        describe(response);
        response.flushBuffer();
        try {
            body.writeTo(response.getOutputStream());
        } catch (UncheckedIOException clientLeft) {
            throw clientLeft.getCause();
        } catch (RuntimeException e) {
            LOG.warn("A download broke off: {}", e.toString());
            // With a broken socket as its cause, Spring would take it for the client's and end the response normally.
            throw new RefusedException(Refusal.UNAVAILABLE, "The download broke off");
        }
    }

    /** Writes it to disk first and states its length, so the writer never waits for the client. */
    public void spool(HttpServletResponse response) throws IOException {
        Path file = Files.createTempFile("credit-ledger-", null);
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                body.writeTo(out);
            }
            describe(response);
            response.setContentLengthLong(Files.size(file));
            Files.copy(file, response.getOutputStream());
        } finally {
            Files.delete(file);
        }
    }

    private void describe(HttpServletResponse response) {
        response.setContentType(mediaType + ";charset=UTF-8");
        Charset charset = US_ASCII.newEncoder().canEncode(fileName) ? null : UTF_8;
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(fileName, charset)
                        .build()
                        .toString());
    }
}

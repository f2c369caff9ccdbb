package creditledger.harness;

import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** An HTTP response. Fields are named by paths such as {@code balance.available} or {@code results.0.status}. */
public record Answer(String request, int status, HttpHeaders headers, String body) {
    /** Fails, showing the body, unless the status is this one. */
    public Answer expect(int expected) {
        if (status != expected) {
            throw new AssertionError("Expected " + expected + ", but " + this);
        }
        return this;
    }

    /** Fails unless this is a problem document with this status and code. */
    public Answer expect(int expected, String code) {
        boolean problem = header("Content-Type").orElse("").startsWith("application/problem+json");
        if (!problem || !code.equals(text("code"))) {
            throw new AssertionError("Expected the problem " + code + ", but " + this);
        }
        return expect(expected);
    }

    public Optional<String> header(String name) {
        return headers.firstValue(name);
    }

    public JsonNode json() {
        return Json.parse(body);
    }

    /** Fails if the field is missing. */
    public JsonNode at(String path) {
        JsonNode field = json().at("/" + path.replace('.', '/'));
        if (field.isMissingNode()) {
            throw new AssertionError("Expected the field " + path + ", but " + this);
        }
        return field;
    }

    public long number(String path) {
        return at(path).longValue();
    }

    public String text(String path) {
        return at(path).stringValue();
    }

    public List<JsonNode> list(String path) {
        return at(path).valueStream().toList();
    }

    @Override
    public String toString() {
        return request + " answered " + status + " " + body;
    }
}

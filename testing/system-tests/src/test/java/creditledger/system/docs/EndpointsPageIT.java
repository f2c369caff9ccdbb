package creditledger.system.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Makes the endpoint reference from the OpenAPI document. If the page is stale, this fails once and rewrites it. */
class EndpointsPageIT {
    private static final Path PAGE = Project.root().resolve("docs/endpoints.md");
    private static final String TOP = """
# Endpoints

This page is made from [the OpenAPI document](openapi.json), which also describes every answer. Do not edit it.
[Writes](api.md) and [reads](reads.md) have the rules that all requests share. A field with `?` is optional.
""";

    private final JsonNode document = JsonMapper.shared().readTree(PAGE.resolveSibling("openapi.json"));

    @Test
    void thePageIsCurrent() throws IOException {
        String before = Files.exists(PAGE) ? Files.readString(PAGE) : "";
        Map<String, StringBuilder> byTag = new TreeMap<>();
        document.path("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> byTag.computeIfAbsent(
                                operation.at("/tags/0").asString(), tag -> new StringBuilder("\n## " + tag + "\n"))
                        .append(section(method, path, operation))));
        String page = TOP + String.join("", byTag.values());
        if (!page.equals(before)) {
            Files.writeString(PAGE, page);
        }
        assertThat(before)
                .withFailMessage("%s was stale, and has been rewritten", PAGE)
                .isEqualTo(page);
    }

    private String section(String method, String path, JsonNode operation) {
        String fields =
                Stream.concat(parameters(operation), bodyFields(operation)).collect(joining());
        String refusals = operation
                .path("responses")
                .valueStream()
                .flatMap(response -> response.path("x-codes").valueStream())
                .map(code -> "`" + code.asString() + "`")
                .collect(joining(", "));
        return "\n### %s\n\n`%s %s` (`%s`)\n%s\n[Refusals](refusals.md): %s\n"
                .formatted(
                        operation.path("summary").asString(),
                        method.toUpperCase(Locale.ROOT),
                        path,
                        operation.path("operationId").asString(),
                        fields.isEmpty() ? "" : "\n| Field | In | Meaning |\n|---|---|---|\n" + fields,
                        refusals);
    }

    private static Stream<String> parameters(JsonNode operation) {
        return operation
                .path("parameters")
                .valueStream()
                .filter(parameter -> !parameter.path("in").asString().equals("path"))
                .map(parameter -> row(
                        parameter.path("name").asString(),
                        parameter.path("required").asBoolean(),
                        parameter.path("in").asString(),
                        parameter));
    }

    private Stream<String> bodyFields(JsonNode operation) {
        String reference = operation
                .at("/requestBody/content/application~1json/schema/$ref")
                .asString("#/none");
        JsonNode body = document.at(reference.substring(1));
        List<String> required =
                body.path("required").valueStream().map(JsonNode::asString).toList();
        String place = operation.at("/requestBody/content").has("application/cloudevents+json")
                ? "a [CloudEvent](events.md)'s `data`"
                : "body";
        return body.path("properties")
                .propertyStream()
                .map(field -> row(field.getKey(), required.contains(field.getKey()), place, field.getValue()));
    }

    private static String row(String name, boolean required, String place, JsonNode field) {
        return "| `%s%s` | %s | %s |\n"
                .formatted(
                        name,
                        required ? "" : "?",
                        place,
                        field.path("description")
                                .asString()
                                .replaceAll("\\s+", " ")
                                .replace("|", "\\|"));
    }
}

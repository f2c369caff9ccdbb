package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Answer;
import creditledger.harness.Project;
import creditledger.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The document that is kept in the repository. It is the sandbox's, because only that has every route. */
class OpenApiFileIT {
    private final Answer document =
            Sandbox.shared().client().anonymous().get("/v3/api-docs").expect(200);

    @Test
    void theFileIsWhatTheJarServes() throws IOException {
        Path kept = Project.root().resolve("docs/openapi.json");
        Path served = Files.writeString(Path.of("target/openapi.json").toAbsolutePath(), indented(document.json()));

        assertThat(Files.mismatch(kept, served))
                .withFailMessage("The API has changed. Run: cp %s %s", served, kept)
                .isEqualTo(-1);
    }

    @Test
    void everyFieldAndParameterHasADescription() {
        List<String> missing = new ArrayList<>();
        document.at("components.schemas")
                .forEachEntry((name, schema) -> schema.path("properties").forEachEntry((field, property) -> {
                    if (!property.has("description")) {
                        missing.add(name + "." + field);
                    }
                }));
        operations()
                .forEach(operation -> operation.path("parameters").forEach(parameter -> {
                    if (!parameter.has("description")) {
                        missing.add(operation.get("operationId").asString() + "?"
                                + parameter.get("name").asString());
                    }
                }));

        assertThat(missing).as("what descriptions.yml lacks").isEmpty();
    }

    @Test
    void everyRefusalIsListedByAnOperationUnlessNoneAnswersWithIt() {
        List<String> listed = new ArrayList<>(List.of("method_not_allowed", "not_applied", "budget_mismatch"));
        document.at("paths").findValues("x-codes").forEach(codes -> codes.forEach(code -> listed.add(code.asString())));

        assertThat(document.list("components.schemas.Problem.properties.code.x-extensible-enum"))
                .map(JsonNode::asString)
                .hasSameElementsAs(listed);
        assertThat(document.json().at("/paths/~1v1~1accounts~1{account}~1charges/post/responses/402/x-codes"))
                .map(JsonNode::asString)
                .containsExactly("insufficient_credits", "limit_reached");
    }

    @Test
    void onlyWhatCallersSendHasAClosedListOfValues() {
        assertThat(document.at("components.schemas").properties())
                .filteredOn(schema -> schema.getValue().findValue("enum") != null)
                .map(schema -> schema.getKey())
                .contains("GrantBody")
                .allMatch(name -> name.matches(".*(Body|Request)|UsageCloudEvent"));
        assertThat(document.list("components.schemas.EntryView.properties.type.x-extensible-enum"))
                .map(JsonNode::asString)
                .contains("granted", "allowance_started");
    }

    private List<JsonNode> operations() {
        return document.at("paths").valueStream().flatMap(JsonNode::valueStream).toList();
    }

    private static String indented(JsonNode json) {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return JsonMapper.shared().writer().with(printer).writeValueAsString(json) + "\n";
    }
}

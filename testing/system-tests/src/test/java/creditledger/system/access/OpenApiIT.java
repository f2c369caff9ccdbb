package creditledger.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import creditledger.harness.Account;
import creditledger.harness.Answer;
import creditledger.harness.Json;
import creditledger.harness.Shared;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiIT {
    private final Answer document =
            Shared.client().anonymous().get("/v3/api-docs").expect(200);

    @Test
    void everyFieldIsInSnakeCaseAndEveryReferenceLeadsSomewhere() {
        assertThat(document.at("components.schemas").findValues("properties"))
                .isNotEmpty()
                .allSatisfy(properties ->
                        assertThat(properties.propertyNames()).allMatch(name -> name.matches("[a-z0-9_]+")));
        assertThat(document.json().findValuesAsString("$ref"))
                .noneMatch(
                        reference -> document.json().at(reference.substring(1)).isMissingNode());
        assertThat(document.at("components.schemas").propertyNames()).doesNotContain("Caller");
    }

    @Test
    void aBalanceHasItsTotalsAsFieldsOfItsOwn() {
        JsonNode balance = document.at("components.schemas.BalanceView");

        assertThat(balance.get("required"))
                .map(JsonNode::asString)
                .containsExactlyInAnyOrderElementsOf(
                        Shared.newAccount().get("balance").json().propertyNames());
        assertThat(balance.get("properties").propertyNames())
                .contains("available", "budgeted", "debt", "received", "returned");
    }

    @Test
    void anAnswersFieldIsRequiredIfItIsAlwaysThereAndNullableIfItCanBeNull() {
        JsonNode entry =
                bodyOf(operation("/v1/accounts/{account}/grants", "post").at("/responses/201"));

        assertThat(entry.get("required"))
                .map(JsonNode::asString)
                .contains("sequence", "operation_id", "expires_at", "balance", "hash")
                .doesNotContain("shortfall", "reason", "actor");
        assertThat(entry.at("/properties/expires_at/type"))
                .map(JsonNode::asString)
                .containsExactly("string", "null");
        assertThat(entry.at("/properties/shortfall/type").asString()).isEqualTo("integer");

        JsonNode real = Shared.newAccount().grant("pay-1", 5).expect(201).json();
        assertThat(real.propertyNames())
                .isSubsetOf(entry.get("properties").propertyNames())
                .containsAll(entry.get("required")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList());
    }

    @Test
    void theAnswersAboutPlansAndTeamsHaveTheShapeThatTheDocumentGives() {
        Account account = Shared.newAccount();
        Map<String, List<String>> filter = Map.of("product", List.of("image"));
        Map<String, String> labels = Map.of("product", "image", "member", "ann");
        JsonNode plan = Json.object("operation_id", "plan", "amount", 9, "every", "year", "applies_to", filter)
                .put("periods", 2);
        account.write("allowances", plan).expect(201);
        account.grant("later", 5, "starts_at", "2999-01-01T00:00:00Z").expect(201);
        account.write("limits/seat", Json.object("amount", 3, "every", "month", "where", filter, "per", "member"))
                .expect(200);
        account.authorize("job", 2, "labels", labels).expect(201);

        assertFits(account.charge("more", 2, "labels", labels).expect(402).json(), schema("Problem"));
        account.entries().forEach(entry -> assertFits(entry, schema("EntryView")));
        account.capture("job").expect(200);
        Map.of(
                        "grants", "GrantView",
                        "operations", "OperationView",
                        "allowances", "AllowanceView",
                        "limits", "LimitView",
                        "usage?from=2020-01-01T00:00:00Z&to=2100-01-01T00:00:00Z&group_by=member,model", "Usage")
                .forEach((list, item) -> assertThat(account.client().walk(account.path(list)))
                        .isNotEmpty()
                        .allSatisfy(each -> assertFits(each, schema(item))));
    }

    @Test
    void anOptionalAmountMayBeLeftOutButIsNeverNull() {
        JsonNode capture = bodyOf(operation("/v1/accounts/{account}/reservations/{id}/capture", "post")
                .get("requestBody"));

        assertThat(capture.path("required")).isEmpty();
        assertThat(capture.at("/properties/amount/type").asString()).isEqualTo("integer");
        assertThat(capture.at("/properties/final/type")).map(JsonNode::asString).containsExactly("boolean", "null");
    }

    @Test
    void aGrantsNewExpiryMustBeSentEvenWhenItIsNull() {
        JsonNode request =
                operation("/v1/accounts/{account}/grants/{id}/extend", "post").get("requestBody");

        assertThat(request.get("required").asBoolean()).isTrue();
        assertThat(bodyOf(request).get("required")).map(JsonNode::asString).containsExactly("expires_at");
        assertThat(bodyOf(request).at("/properties/expires_at/type"))
                .map(JsonNode::asString)
                .containsExactly("string", "null");
    }

    @Test
    void aBodyIsRequiredOnlyIfOneOfItsFieldsIs() {
        assertThat(List.of("grants", "reservations/{id}/release", "tokens"))
                .map(path -> operation("/v1/accounts/{account}/" + path, "post")
                        .at("/requestBody/required")
                        .asBoolean())
                .containsExactly(true, false, false);
    }

    @Test
    void aBodyIsShownAsTheRequestBodyAndTheCallerNotAtAll() {
        JsonNode createKey = operation("/v1/keys", "post");

        assertThat(createKey.path("parameters").findValuesAsString("name")).containsExactly("Idempotency-Key");
        assertThat(bodyOf(createKey.get("requestBody")).get("required"))
                .map(JsonNode::asString)
                .containsExactly("name", "scopes");
    }

    @Test
    void everyOperationHasItsOwnNameTheBearerSchemeAndItsProblems() {
        List<JsonNode> operations = document.at("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .toList();

        assertThat(document.text("components.securitySchemes.bearer.scheme")).isEqualTo("bearer");
        assertThat(document.at("security.0").has("bearer")).isTrue();
        assertThat(operations)
                .map(operation -> operation.get("operationId"))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        assertThat(operations)
                .allMatch(operation -> operation.at("/responses/401/content").has("application/problem+json"));
    }

    private JsonNode schema(String name) {
        return document.at("components.schemas." + name);
    }

    /** Every field that is there is described, with its type, and every one that is required is there. */
    private void assertFits(JsonNode value, JsonNode schema) {
        if (schema.has("$ref")) {
            assertFits(value, document.json().at(schema.get("$ref").asString().substring(1)));
        } else if (schema.has("oneOf")) {
            assertFits(value, schema.get("oneOf").get(value.isNull() ? 1 : 0));
        } else {
            String type =
                    value.isNumber() ? "integer" : value.getNodeType().name().toLowerCase(Locale.ROOT);
            assertThat(schema.path("type").toString())
                    .as("%s in %s", value, schema)
                    .contains(type);
            assertThat(schema.path("required")).as("%s", value).allMatch(name -> value.has(name.asString()));
            if (value.isArray()) {
                value.forEach(item -> assertFits(item, schema.path("items")));
            }
            value.forEachEntry((name, field) -> assertFits(
                    field,
                    schema.has("properties")
                            ? schema.get("properties").path(name)
                            : schema.path("additionalProperties")));
        }
    }

    private JsonNode operation(String path, String method) {
        return document.at("paths").get(path).get(method);
    }

    private JsonNode bodyOf(JsonNode message) {
        return document.json()
                .at(message.at("/content/application~1json/schema/$ref")
                        .asString()
                        .substring(1));
    }
}

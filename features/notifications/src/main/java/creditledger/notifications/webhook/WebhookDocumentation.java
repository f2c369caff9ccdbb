package creditledger.notifications.webhook;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.List;
import java.util.Set;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Describes what a webhook's endpoint is sent, in the OpenAPI document. */
@Component
final class WebhookDocumentation implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        api.addWebhooks("entry", post("receiveEntry", "An entry was recorded", Message.EntryMessage.class, api));
        api.addWebhooks(
                "alert", post("receiveAlert", "A balance crossed its threshold", Message.AlertMessage.class, api));
    }

    private static PathItem post(String id, String summary, Class<?> body, OpenAPI api) {
        ResolvedSchema resolved =
                ModelConverters.getInstance(true).resolveAsResolvedSchema(new AnnotatedType(body).resolveAsRef(true));
        resolved.referencedSchemas.forEach(api::schema);
        Content json = new Content().addMediaType("application/json", new MediaType().schema(resolved.schema));
        return new PathItem()
                .post(new Operation()
                        .operationId(id)
                        .summary(summary)
                        .addTagsItem("Deliveries")
                        .security(List.of())
                        .addParametersItem(
                                header("webhook-id", "The same on every attempt. Ignore one that you have seen."))
                        .addParametersItem(
                                header("webhook-timestamp", "When this attempt was made, in seconds since 1970."))
                        .addParametersItem(header("webhook-signature", "Check it with a Standard Webhooks library."))
                        .requestBody(new RequestBody().required(true).content(json))
                        .responses(new ApiResponses()
                                .addApiResponse("2XX", new ApiResponse().description("The message is accepted"))
                                .addApiResponse("410", new ApiResponse().description("The webhook is to be paused"))
                                .addApiResponse(
                                        "default", new ApiResponse().description("The message is to be sent again"))));
    }

    private static Parameter header(String name, String description) {
        return new HeaderParameter()
                .name(name)
                .required(true)
                .description(description)
                .schema(new JsonSchema().types(Set.of("string")));
    }
}

package creditledger.command.rest;

import creditledger.api.command.AuthorizeCredits.AuthorizeBody;
import creditledger.api.entry.EntryView;
import creditledger.web.IdempotencyKey;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Describes every {@link WriteRoute} in the OpenAPI document. */
@Component
final class WriteDocumentation implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        for (WriteRoute route : new TreeMap<>(WriteRoute.ALL).values()) {
            api.path(
                    route.fullPath(),
                    api.getPaths()
                            .getOrDefault(route.fullPath(), new PathItem())
                            .post(describe(route, api)));
        }
    }

    private static Operation describe(WriteRoute route, OpenAPI api) {
        Operation operation = new Operation()
                .operationId(route.declared().name())
                .summary(route.declared().summary())
                .addTagsItem("Writes")
                .addParametersItem(new PathParameter().name("account").schema(text()))
                .requestBody(new RequestBody().content(json(route.body(), api)));
        operation.addExtension("x-scope", route.declared().scope().code());
        if (route.hasId()) {
            operation.addParametersItem(new PathParameter().name("id").schema(text()));
        }
        ApiResponse accepted = new ApiResponse();
        if (route.needsKey()) {
            operation.addParametersItem(new HeaderParameter()
                    .name(IdempotencyKey.HEADER)
                    .required(true)
                    .schema(text())
                    .description("1 to 255 printable ASCII characters, the same for every retry of this request"));
            accepted.description("The entry")
                    .content(json(EntryView.class, api))
                    .addHeaderObject(
                            WriteEndpoint.REPLAYED, header("true if an earlier request with this key made the entry"));
        } else {
            accepted.description("The entries that were recorded").content(json(WriteResult.ExpiredEntries.class, api));
        }
        if (route.body() == AuthorizeBody.class) {
            accepted.addHeaderObject(WriteEndpoint.OPERATION_STATUS, header("On a replay, the operation's status now"));
        }
        return operation.responses(new ApiResponses()
                .addApiResponse(String.valueOf(route.declared().status()), accepted));
    }

    private static Content json(Class<?> type, OpenAPI api) {
        ResolvedSchema resolved =
                ModelConverters.getInstance(true).resolveAsResolvedSchema(new AnnotatedType(type).resolveAsRef(true));
        resolved.referencedSchemas.forEach(api::schema);
        return new Content().addMediaType("application/json", new MediaType().schema(resolved.schema));
    }

    private static Header header(String description) {
        return new Header().description(description).schema(text());
    }

    private static Schema<?> text() {
        return new JsonSchema().types(Set.of("string"));
    }
}

package creditledger.server.openapi;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Scope;
import creditledger.api.refusal.Problem;
import creditledger.server.access.ScopeInterceptor;
import creditledger.web.JsonBody;
import creditledger.web.LabelParameters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.SpecVersion;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.core.Ordered;
import org.springframework.http.MediaType;
import org.springframework.web.method.HandlerMethod;

/** Adds what holds for every operation and every record, after the sides have added their own paths. */
final class DocumentCustomizer implements GlobalOpenApiCustomizer, Ordered {
    private final RecordSchemas records;

    DocumentCustomizer(RecordSchemas records) {
        this.records = records;
    }

    @Override
    public int getOrder() {
        return LOWEST_PRECEDENCE;
    }

    @Override
    public void customise(OpenAPI api) {
        Components components = api.getComponents();
        Content problem = Schemas.contentOf(Problem.class, Problem.MEDIA_TYPE, components);
        List<Operation> operations = api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .toList();
        api.getPaths()
                .forEach((path, item) ->
                        item.readOperations().forEach(each -> OperationRefusals.addTo(each, path, problem)));
        Descriptions descriptions = Descriptions.load();
        for (Operation operation : operations) {
            stateScope(operation);
            descriptions.describe(operation);
            requireNonNullElse(operation.getParameters(), List.<Parameter>of()).forEach(DocumentCustomizer::dropNull);
        }
        describeBodies(
                operations.stream()
                        .map(Operation::getRequestBody)
                        .filter(Objects::nonNull)
                        .toList(),
                components);
        components.getSchemas().forEach(descriptions::describe);
        openEnums(api, operations);
        sort(api);
    }

    /** The order in which endpoints are found can change from run to run, and the document is kept as a file. */
    private static void sort(OpenAPI api) {
        Paths sorted = new Paths();
        sorted.putAll(new TreeMap<>(api.getPaths()));
        api.paths(sorted)
                .getComponents()
                .setSchemas(new TreeMap<>(api.getComponents().getSchemas()));
    }

    private void describeBodies(List<RequestBody> bodies, Components components) {
        Set<String> sent = Schemas.namesIn(bodies.stream().map(RequestBody::getContent), components);
        components.getSchemas().forEach((name, schema) -> records.describe(name, schema, sent.contains(name)));
        bodies.forEach(body -> body.setRequired(!mayBeEmpty(body, components)));
    }

    /** An empty body means {}, which serves if no field is required. */
    private static boolean mayBeEmpty(RequestBody body, Components components) {
        return body.getContent().values().stream()
                .map(content ->
                        content.getSchema() == null ? null : content.getSchema().get$ref())
                .map(reference ->
                        reference == null ? null : components.getSchemas().get(Schemas.nameOf(reference)))
                .allMatch(schema -> schema != null && schema.getRequired() == null);
    }

    private static void stateScope(Operation operation) {
        Object scope = requireNonNull(operation.getExtensions().get(EndpointOperations.SCOPE));
        if (!scope.equals(EndpointOperations.ANY_SCOPE)) {
            String before = operation.getDescription() == null ? "" : operation.getDescription() + "\n\n";
            operation.setDescription(before + "Needs the scope `" + scope + "`.");
        }
    }

    /** A list of values in an answer is left open, so that a later release's new value breaks no generated client. */
    private static void openEnums(OpenAPI api, List<Operation> operations) {
        Stream<Content> answers = operations.stream()
                .flatMap(operation -> operation.getResponses().values().stream())
                .map(ApiResponse::getContent);
        Stream<Content> deliveries = requireNonNullElse(api.getWebhooks(), Map.<String, PathItem>of()).values().stream()
                .map(webhook -> webhook.getPost().getRequestBody().getContent());
        Schemas.namesIn(Stream.concat(answers, deliveries), api.getComponents())
                .forEach(name -> Schemas.openEnums(
                        requireNonNull(api.getComponents().getSchemas().get(name))));
    }

    /** An optional parameter is left out. There is no way to send null in a query. */
    private static void dropNull(Parameter parameter) {
        Schema<?> schema = parameter.getSchema();
        if (schema != null && schema.getTypes() != null) {
            schema.setTypes(schema.getTypes().stream()
                    .filter(type -> !type.equals("null"))
                    .collect(Collectors.toSet()));
        }
    }

    /** Tells springdoc what the ledger's own annotations on an endpoint mean: its scope and its body. */
    static final class EndpointOperations implements GlobalOperationComponentsCustomizer {
        static final String SCOPE = "x-scope";
        static final String ANY_SCOPE = "any";

        @Override
        public Operation customize(Operation operation, Components components, HandlerMethod endpoint) {
            for (MethodParameter parameter : endpoint.getMethodParameters()) {
                if (parameter.hasParameterAnnotation(JsonBody.class)) {
                    var content = Schemas.contentOf(
                            parameter.getParameterType(), MediaType.APPLICATION_JSON_VALUE, components);
                    operation.setRequestBody(new RequestBody().content(content));
                } else if (parameter.getParameterType() == LabelParameters.class) {
                    operation.addParametersItem(labelFilters());
                }
            }
            return customize(operation, endpoint);
        }

        /** OpenAPI describes parameters with free names as the properties of one exploded object. */
        private static Parameter labelFilters() {
            return new Parameter()
                    .in("query")
                    .name("labels")
                    .description("Filters by label. Each property is a parameter of its own, named `label.<key>`.")
                    .style(Parameter.StyleEnum.FORM)
                    .explode(true)
                    .example(Map.of(LabelParameters.PREFIX + "member", "m_17"))
                    .schema(new Schema<>(SpecVersion.V31)
                            .types(Set.of("object"))
                            .additionalProperties(new Schema<>(SpecVersion.V31).types(Set.of("string"))));
        }

        @Override
        public Operation customize(Operation operation, HandlerMethod endpoint) {
            operation.addExtension(
                    SCOPE, ScopeInterceptor.scopeOf(endpoint).map(Scope::code).orElse(ANY_SCOPE));
            return operation;
        }
    }
}

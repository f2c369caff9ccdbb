package creditledger.server.openapi;

import creditledger.api.access.Scope;
import creditledger.server.access.ScopeInterceptor;
import creditledger.web.JsonBody;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.parameters.RequestBody;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.web.method.HandlerMethod;

/** Tells springdoc what the ledger's own annotations on an endpoint mean: its scope and its body. */
final class EndpointOperations implements GlobalOperationComponentsCustomizer {
    static final String SCOPE = "x-scope";
    static final String ANY_SCOPE = "any";

    @Override
    public Operation customize(Operation operation, Components components, HandlerMethod endpoint) {
        for (MethodParameter parameter : endpoint.getMethodParameters()) {
            if (parameter.hasParameterAnnotation(JsonBody.class)) {
                var content =
                        Schemas.contentOf(parameter.getParameterType(), MediaType.APPLICATION_JSON_VALUE, components);
                operation.setRequestBody(new RequestBody().content(content));
            }
        }
        return customize(operation, endpoint);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod endpoint) {
        operation.addExtension(
                SCOPE, ScopeInterceptor.scopeOf(endpoint).map(Scope::code).orElse(ANY_SCOPE));
        return operation;
    }
}

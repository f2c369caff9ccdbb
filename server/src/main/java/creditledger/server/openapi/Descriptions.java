package creditledger.server.openapi;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.core.util.Yaml31;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What each field and parameter means, from {@code descriptions.yml}.
 *
 * @param fields by schemas' names, and then by field
 * @param parameters by operations' ids, and then by parameter
 */
record Descriptions(Map<String, Map<String, String>> fields, Map<String, Map<String, String>> parameters) {
    static Descriptions load() {
        try (InputStream file = Descriptions.class.getResourceAsStream("descriptions.yml")) {
            return Yaml31.mapper().readValue(file, Descriptions.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void describe(String name, Schema<?> schema) {
        if (schema.getProperties() != null) {
            schema.getProperties().forEach((field, property) -> property.setDescription(find(fields, name, field)));
        }
    }

    void describe(Operation operation) {
        for (Parameter parameter : requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            if (parameter.getDescription() == null) {
                parameter.setDescription(find(parameters, operation.getOperationId(), parameter.getName()));
            }
        }
    }

    /** A section's key is a regular expression for its owners. The first section that fits and has the name wins. */
    private static @Nullable String find(Map<String, Map<String, String>> sections, String owner, String name) {
        return sections.entrySet().stream()
                .filter(section -> section.getValue().containsKey(name) && owner.matches(section.getKey()))
                .map(section -> section.getValue().get(name))
                .findFirst()
                .orElse(null);
    }
}
